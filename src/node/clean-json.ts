import { existsSync } from "node:fs";
import type { GatsbyNode, Node, NodePluginArgs } from "gatsby";
import { checkContent } from "../content/check";
import type { ContentFolder } from "../content/folder";
import { FORMAT } from "../content/format-1";
import { ProblemList } from "../content/problem";
import { identify, readJsonFile } from "../content/read/json-file";
import { checkOptionsOnDisk } from "./check-options";
import { checkedContent, isDeveloping } from "./checked-content";
import { diskFolder } from "./disk-folder";
import { contentDir } from "./settings";

// Each JSON file of the content gets a CleanJson node with what the checker accepted of it: strict JSON without
// unknown keys. gatsby-transformer-json makes the entries' nodes from that.
const TYPE = "CleanJson";

/** While a file is broken in `develop`, its last good version keeps the page queries running. */
const lastGood = new Map<string, string>();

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
async function cleanJson(file: string): Promise<string> {
  const { kind, year } = identify(file) ?? {};
  if (!kind || kind === "words") return "null";
  const problems = new ProblemList();
  const { value } = readJsonFile(await acceptedFolder(), file, kind, problems);
  if (problems.hasErrors) return lastGood.get(file) ?? "null";
  const placed = Array.isArray(value) ? value.map((entry, position) => ({ ...entry, position })) : value;
  const json = JSON.stringify(placed ?? null, (_, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part) ? { ...part, year } : part,
  );
  lastGood.set(file, json);
  return json;
}

async function createCleanNode(
  file: Node,
  { actions, createContentDigest, createNodeId }: NodePluginArgs,
): Promise<Node> {
  const content = await cleanJson(String(file.relativePath));
  const node = {
    id: createNodeId(`${file.id} ${TYPE}`),
    parent: file.id,
    children: [],
    name: file.name,
    internal: {
      type: TYPE,
      mediaType: "application/json",
      content,
      contentDigest: createContentDigest(content),
    },
  };
  await actions.createNode(node);
  return node as unknown as Node;
}

export const onCreateNode: GatsbyNode["onCreateNode"] = async (args) => {
  const { node, actions } = args;
  if (node.internal.type !== "File" || node.sourceInstanceName !== "content" || node.extension !== "json")
    return;
  actions.createParentChildLink({ parent: node, child: await createCleanNode(node, args) });
};

/** Gatsby passes over a file that is unchanged, though a change to the model may make it read differently. */
export async function refreshCleanNodes(args: NodePluginArgs): Promise<void> {
  for (const { parent } of args.getNodesByType(TYPE)) {
    const file = parent ? args.getNode(parent) : undefined;
    if (file && existsSync(String(file.absolutePath))) await createCleanNode(file, args);
  }
}
