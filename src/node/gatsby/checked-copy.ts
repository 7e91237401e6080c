import { existsSync } from "node:fs";
import type { GatsbyNode, Node, NodePluginArgs } from "gatsby";
import { checkContent } from "../../content/check";
import type { ContentFolder } from "../../content/folder";
import { FORMAT } from "../../content/format-1";
import { ProblemList } from "../../content/problem";
import { identify, readJsonFile } from "../../content/read/json-file";
import { checkOptionsOnDisk } from "../disk/check-options";
import { checkedContent, isDeveloping } from "./checked-content";
import { diskFolder } from "../disk/disk-folder";
import { contentDir } from "../settings";

// Each JSON file of the content gets CleanJson nodes with what the checker accepted of it: strict JSON without
// unknown keys. gatsby-transformer-json makes the entries' nodes from them.
const TYPE = "CleanJson";

/** Gatsby stores a node anew for each child that it gets, so one node for a long list would take quadratic time. */
const ENTRIES_PER_NODE = 25;

/** While a file is broken in `develop`, its last good version keeps the page queries running. */
const lastGood = new Map<string, string[]>();

let checking: Promise<ContentFolder> | undefined;

/** Only the checker knows what is left out of a folder of format 1. Files that arrive together share one run. */
async function acceptedFolder(): Promise<ContentFolder> {
  const checked = !isDeveloping() && checkedContent();
  if (checked) return checked.folder;
  const folder = diskFolder(contentDir());
  if (readJsonFile(folder, "site.json", "site", new ProblemList()).valid?.format === FORMAT) return folder;
  return (checking ??= checkContent(folder, checkOptionsOnDisk(contentDir())).then(({ content }) => {
    checking = undefined;
    return content?.folder ?? folder;
  }));
}

/** Nodes have neither order nor folder, so a list's entries get their `position`, and every object its `year`. */
function jsonTexts(value: object, year: number | undefined): string[] {
  const withYear = (_: string, part: unknown): unknown =>
    part && typeof part === "object" && !Array.isArray(part) ? { ...part, year } : part;
  if (!Array.isArray(value)) return [JSON.stringify(value, withYear)];
  const entries = value.map((entry: object, position) => ({ ...entry, position }));
  return Array.from({ length: Math.ceil(entries.length / ENTRIES_PER_NODE) }, (_, part) =>
    JSON.stringify(entries.slice(part * ENTRIES_PER_NODE, (part + 1) * ENTRIES_PER_NODE), withYear),
  );
}

async function cleanJson(file: string): Promise<string[]> {
  const { kind, year } = identify(file) ?? {};
  if (!kind || kind === "words") return [];
  const problems = new ProblemList();
  const { value } = readJsonFile(await acceptedFolder(), file, kind, problems);
  if (!problems.hasErrors) lastGood.set(file, value ? jsonTexts(value, year) : []);
  return lastGood.get(file) ?? [];
}

/** Makes a file's CleanJson nodes say what it reads as now. Gatsby passes over those that already do. */
async function createCleanNodes(file: Node, args: NodePluginArgs): Promise<void> {
  const { actions, createContentDigest, createNodeId, getNode } = args;
  const nodes = (await cleanJson(String(file.relativePath))).map((content, part) => ({
    id: createNodeId(`${file.id} ${TYPE} ${part}`),
    parent: file.id,
    name: file.name,
    internal: {
      type: TYPE,
      mediaType: "application/json",
      content,
      contentDigest: createContentDigest(content),
    },
  }));
  const linked = new Set(file.children);
  for (const child of nodes)
    if (!linked.delete(child.id)) actions.createParentChildLink({ parent: file, child });
  for (const leftOver of [...linked].flatMap((id) => getNode(id) ?? [])) actions.deleteNode(leftOver);
  await Promise.all(nodes.map((node) => actions.createNode(node)));
}

const isContentJson = ({ internal, sourceInstanceName, extension }: Node): boolean =>
  internal.type === "File" && sourceInstanceName === "content" && extension === "json";

export const shouldOnCreateNode: GatsbyNode["shouldOnCreateNode"] = ({ node }) => isContentJson(node as Node);

export const onCreateNode: GatsbyNode["onCreateNode"] = (args) => createCleanNodes(args.node, args);

/** Gatsby passes over a file that is unchanged, though a change to the model may make it read differently. */
export async function refreshCleanNodes(args: NodePluginArgs): Promise<void> {
  const files = args
    .getNodesByType("File")
    .filter(isContentJson)
    .flatMap(({ id }) => args.getNode(id) ?? []);
  await Promise.all(
    files.filter((file) => existsSync(String(file.absolutePath))).map((file) => createCleanNodes(file, args)),
  );
}
