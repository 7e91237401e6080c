import { type Event, type FileKind, type Site, siteSchema } from "../../content/model";
import { jsonTypeName } from "./type-names";

export interface FileNode {
  absolutePath: string;
  relativePath: string;
  dir: string;
  base: string;
  internal: { type: string };
}

/** An entry of a content file as a node. Gatsby takes `id` for itself and keeps the entry's as `jsonId`. */
export type EntryNode<T> = T & { year: number; position: number; jsonId: string };

export type EventNode = Event & { year: number };

interface NodeQuery {
  type: string;
  query?: { filter?: Record<string, { eq: unknown }> };
}

/** The part of Gatsby's resolver context that is used here; Gatsby publishes no type for it. */
export interface Context {
  nodeModel: {
    findAll<T>(query: NodeQuery): Promise<{ entries: Iterable<T> }>;
    findOne<T>(query: NodeQuery): Promise<T | null>;
    findRootNodeAncestor(source: object, matches: (node: FileNode) => boolean): FileNode;
  };
}

export interface Field<Source, Args = never> {
  type: string;
  args?: Record<string, string>;
  resolve?: (source: Source, args: Args, context: Context) => unknown;
}

/** A type's fields. `never` admits resolvers with any arguments. */
export type Fields<Source> = Record<string, Field<Source>>;

/** Fields by the name of their type. They are added to a type that exists, and make one that does not. */
export type TypeFields = Record<string, Fields<never>>;

function where(type: string, values: Record<string, unknown>): NodeQuery {
  const filter = Object.fromEntries(Object.entries(values).map(([key, eq]) => [key, { eq }]));
  return { type, query: { filter } };
}

export function findEntry<T>(
  context: Context,
  kind: FileKind,
  values: Record<string, unknown>,
): Promise<T | null> {
  return context.nodeModel.findOne<T>(where(jsonTypeName(kind), values));
}

/** An edition's list, in the file's order. */
export async function listOf<T>(context: Context, kind: FileKind, year: number): Promise<EntryNode<T>[]> {
  const { entries } = await context.nodeModel.findAll<EntryNode<T>>(where(jsonTypeName(kind), { year }));
  return [...entries].sort((a, b) => a.position - b.position);
}

export async function findFiles(context: Context, values: Record<string, string>): Promise<FileNode[]> {
  return [...(await context.nodeModel.findAll<FileNode>(where("File", values))).entries];
}

/** The file that an entry, or an object inside one, was read from. */
export const fileOf = (context: Context, source: object): FileNode =>
  context.nodeModel.findRootNodeAncestor(source, (node) => node.internal.type === "File");

// The two blanks stand in only where `develop` starts on broken content, and shows the problems in place of a page.

export async function siteOf(context: Context): Promise<Site> {
  return (
    (await findEntry<Site>(context, "site", {})) ?? siteSchema.parse({ currentEdition: 9999, navigation: [] })
  );
}

export async function eventOf(context: Context, year: number): Promise<EventNode> {
  return (await findEntry<EventNode>(context, "event", { year })) ?? { year, name: "" };
}
