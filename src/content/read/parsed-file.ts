import type { SourceLocation } from "../problem";
import type { JsonPath } from "./json-path";
import type { Mention, Tidying } from "./tidy";

/** A value from which every faulty field has been taken, so that the rest can still be cross-checked. */
export type ValidParts<T> = T extends (infer Entry)[]
  ? (ValidParts<Entry> | undefined)[]
  : T extends object
    ? { [Key in keyof T]?: ValidParts<T[Key]> }
    : T;

/** A JSON file as it was read, faults and all. */
export interface ParsedFile<Value = unknown> {
  file: string;
  /** Undefined when the file cannot be read at all. */
  valid: ValidParts<Value> | undefined;
  /** The whole value, when it fits the model. */
  value: Value | undefined;
  mentions: Mention[];
  samples: Tidying["samples"];
  locate(...path: JsonPath): SourceLocation;
  /** Whether the field has an error already, which is not the same as being absent. */
  isFaulty(...path: JsonPath): boolean;
}
