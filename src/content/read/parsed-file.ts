import type { SourceLocation } from "../problem";
import type { JsonPath } from "./json-path";
import type { Mention, NormaliseState } from "./normalise";

/** A value from which every faulty field has been taken, so that the rest can still be cross-checked. */
export type ValidParts<T> = T extends (infer Entry)[]
  ? (ValidParts<Entry> | undefined)[]
  : T extends object
    ? { [Key in keyof T]?: ValidParts<T[Key]> }
    : T;

/** A parsed JSON file, which may have errors. */
export interface ParsedFile<Value = unknown> {
  file: string;
  /** The value without its faulty fields. It is undefined if the file cannot be parsed at all. */
  valid: ValidParts<Value> | undefined;
  /** The whole value, when it fits the model. */
  value: Value | undefined;
  mentions: Mention[];
  samples: NormaliseState["samples"];
  locate(...path: JsonPath): SourceLocation;
  /** Whether the field has an error already, which is not the same as being absent. */
  isFaulty(...path: JsonPath): boolean;
}
