import type { GatsbyNode, Node } from "gatsby";
import { checkContent } from "../content/check";
import type { ContentFolder } from "../content/folder";
import { FORMAT } from "../content/format-1";
import { ProblemList } from "../content/problem";
import { identify, readJsonFile } from "../content/read/json-file";
import { checkOptionsOnDisk } from "./check-options";
import { diskFolder } from "./disk-folder";
import { contentDir } from "./settings";

/** While a file is broken in `develop`, its last good version keeps the page queries running. */
const lastGood = new Map<string, string>();

let checking: Promise<ContentFolder> | undefined;

/** Only the checker knows what is left out of a folder of format 1. Files that arrive together share one run. */
async function acceptedFolder(): Promise<ContentFolder> {
  const folder = diskFolder(contentDir());
  if (readJsonFile(folder, "site.json", "site", new ProblemList()).valid?.format === FORMAT) return folder;
  return (checking ??= checkContent(folder, checkOptionsOnDisk(contentDir())).then(({ content }) => {
    checking = undefined;
    return content?.folder ?? folder;
  }));
}

/** A list's entries get their place and every entry its edition, since nodes have neither order nor folder. */
async function cleanJson(file: string): Promise<string | undefined> {
  const { kind, year } = identify(file) ?? {};
  if (!kind || kind === "words") return undefined;
  const problems = new ProblemList();
  const { value } = readJsonFile(await acceptedFolder(), file, kind, problems);
  if (problems.hasErrors) return undefined;
  if (!Array.isArray(value)) return JSON.stringify({ ...value, year });
  return JSON.stringify(value.map((entry: object, position) => ({ ...entry, year, position })));
}

export const shouldOnCreateNode: GatsbyNode["shouldOnCreateNode"] = ({ node }) =>
  (node as Node).internal.mediaType === "application/json";

/** Hands gatsby-transformer-json what the checker accepted: strict JSON without unknown keys, or nothing. */
export const onCreateNode: GatsbyNode["onCreateNode"] = async ({ node }) => {
  const file = String(node.relativePath);
  const json = (await cleanJson(file)) ?? lastGood.get(file) ?? "null";
  lastGood.set(file, json);
  node.internal.content = json;
};
