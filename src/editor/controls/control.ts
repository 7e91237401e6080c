import { createContext, useContext } from "react";
import type { Collection } from "../collections/collection";
import type { Editor } from "../editor";
import type { TextField } from "../../content/model/field-tree";
import type { Remark } from "../forms/remarks";
import type { Work } from "../forms/work";
import type { EntryValue } from "../../changes/values";

/** What a control may know of the form that it stands in. */
export interface Form {
  editor: Editor;
  collection: Collection;
  work: Work;
  /** The zone in which times are typed, as the form now has it. */
  zone: string | undefined;
  remarks: readonly Remark[];
  /** The path of the field that a link or a refused save leads to. */
  target: string | undefined;
  addFile(path: string, bytes: Uint8Array): void;
  addEntry(list: Collection, entry: EntryValue): void;
  setUnpicked(path: string, typed: string): void;
  /** Makes a save wait for something slow, such as a photo that is being prepared. */
  waitFor(task: Promise<void>): Promise<void>;
}

export const FormContext = createContext<Form | undefined>(undefined);

export const useForm = (): Form => useContext(FormContext) as Form;

/** What ties a control's main input to its label, its hint and its remarks. */
export interface InputProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid"?: boolean;
  "aria-required"?: boolean;
}

export interface ControlProps {
  field: TextField;
  input: InputProps;
  value: string;
  onChange(value: string): void;
}
