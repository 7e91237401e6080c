import * as z from "zod";
import { FILE_SCHEMAS } from "../content/model";
import type { Holds, ImageUse } from "../content/model/fields";
import { memoise } from "../lib/util/memoise";

/** The part of a JSON schema, with our metadata, that the build reads. */
export interface JsonSchema {
  type?: string;
  holds?: Holds;
  use?: ImageUse;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

export type NodeKind = keyof typeof FILE_SCHEMAS;

export const NODE_KINDS = Object.keys(FILE_SCHEMAS) as NodeKind[];

export const getJsonSchema = memoise((kind: NodeKind) => z.toJSONSchema(FILE_SCHEMAS[kind]) as JsonSchema);
