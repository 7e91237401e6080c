import { type Event, type FileKind, type Site, siteSchema } from "../content/model";
import { memoise } from "../lib/memoise";
import { cacheScope, dependOnType } from "../node/gatsby/node-source";
import { jsonTypeName } from "./graphql/type-names";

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
    trackPageDependencies(nodes: [], dependencies: { connectionType: string }): unknown;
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

const listsIn = memoise<[scope: object], Map<string, Promise<unknown>>>(() => new Map());

/** All the nodes of a kind of file, in order of edition and place. They are fetched once, whoever asks. */
function entriesOf<T>(context: Context, kind: FileKind): Promise<EntryNode<T>[]> {
  const type = jsonTypeName(kind);
  dependOnType(context, type);
  const lists = listsIn(cacheScope(context));
  if (!lists.has(type)) {
    const inOrder = ({ entries }: { entries: Iterable<EntryNode<T>> }): EntryNode<T>[] =>
      [...entries].sort((a, b) => a.year - b.year || a.position - b.position);
    lists.set(type, context.nodeModel.findAll<EntryNode<T>>({ type }).then(inOrder));
  }
  return lists.get(type) as Promise<EntryNode<T>[]>;
}

const indexBy = memoise((entries: Record<string, unknown>[], ...keys: string[]) => {
  const index = new Map<string, unknown[]>();
  for (const entry of entries) {
    const values = JSON.stringify(keys.map((key) => entry[key]));
    const group = index.get(values) ?? [];
    index.set(values, group);
    group.push(entry);
  }
  return index;
});

const NONE: never[] = [];

/**
 * The entries that have these values. The same question gets the same array while the content is unchanged, so
 * it can be an argument of a `memoise`d function. It is shared: copy it before sorting.
 */
export async function findEntries<T>(
  context: Context,
  kind: FileKind,
  values: Record<string, unknown> = {},
): Promise<EntryNode<T>[]> {
  const index = indexBy(await entriesOf(context, kind), ...Object.keys(values));
  return (index.get(JSON.stringify(Object.values(values))) ?? NONE) as EntryNode<T>[];
}

export const findEntry = async <T>(
  context: Context,
  kind: FileKind,
  values: Record<string, unknown>,
): Promise<T | null> => (await findEntries<T>(context, kind, values))[0] ?? null;

/** An edition's list, in the file's order. */
export const listOf = <T>(context: Context, kind: FileKind, year: number): Promise<EntryNode<T>[]> =>
  findEntries<T>(context, kind, { year });

export async function findFiles(context: Context, values: Record<string, string>): Promise<FileNode[]> {
  const filter = Object.fromEntries(Object.entries(values).map(([key, eq]) => [key, { eq }]));
  return [...(await context.nodeModel.findAll<FileNode>({ type: "File", query: { filter } })).entries];
}

// The two blanks stand in only where `develop` starts on broken content, and shows the problems in place of a page.

export async function siteOf(context: Context): Promise<Site> {
  return (
    (await findEntry<Site>(context, "site", {})) ?? siteSchema.parse({ currentEdition: 9999, navigation: [] })
  );
}

export async function eventOf(context: Context, year: number): Promise<EventNode> {
  return (await findEntry<EventNode>(context, "event", { year })) ?? { year, name: "" };
}
