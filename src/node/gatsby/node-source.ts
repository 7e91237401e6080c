import type { NodePluginArgs } from "gatsby";
import { normalize } from "pathe";
import { currentAddress } from "../address";
import { contentDir } from "../settings";
import { checkedContent, contentErrors, isDeveloping } from "./checked-content";
import { codeDigest } from "./code-digest";
import { memoise } from "../../lib/memoise";
import type { Context } from "../../site/source";

// Gatsby runs a query again only when a node that it used has changed. What is no node of the content gets one here.

const digests = new Map<string, string>();

function createMarker(
  { actions, createContentDigest, createNodeId }: NodePluginArgs,
  type: string,
  source: unknown,
): void {
  const contentDigest = createContentDigest(JSON.stringify(source));
  // In `develop` even an unchanged node would start another round.
  if (digests.get(type) === contentDigest) return;
  digests.set(type, contentDigest);
  void actions.createNode({ id: createNodeId(type), internal: { type, contentDigest } });
}

/** `develop` calls this after each check too, since a query may have run between a file's change and the check. */
export function createPublicationNode(args: NodePluginArgs): void {
  const settings = [contentDir(), currentAddress(), checkedContent()?.words, isDeveloping()];
  createMarker(args, "Publication", [codeDigest(), settings, contentErrors()]);
}

export function createBuildNodes(args: NodePluginArgs): void {
  digests.clear();
  createPublicationNode(args);
  createMarker(args, "BuildClock", Date.now());
}

const trackOnce = memoise((nodeModel: Context["nodeModel"], connectionType: string) =>
  nodeModel.trackPageDependencies([], { connectionType }),
);

/** The query runs again when any node of this type is added, changed or removed. */
export const dependOnType = ({ nodeModel }: Context, type: string): void => void trackOnce(nodeModel, type);

/** Every resolver depends on the code and the settings. In `develop` any file may change the errors that show. */
export function dependOnBuild(context: Context): void {
  dependOnType(context, "Publication");
  if (isDeveloping()) dependOnType(context, "File");
}

/** `Date.now()` for a resolver. A query that asks for it runs in every build. */
export function buildTime(context: Context): number {
  dependOnType(context, "BuildClock");
  return Date.now();
}

/** For a resolver that reads a file of the content folder from the disk. */
export async function dependOnFile(context: Context, file: string): Promise<void> {
  const filter = { absolutePath: { eq: normalize(file) } };
  const node = await context.nodeModel.findOne({ type: "File", query: { filter } });
  // gatsby-source-filesystem passes over some names, and would not report a change to such a file.
  if (!node) dependOnType(context, "BuildClock");
}

/** The lifetime of cached nodes. They stay the same for a whole build, but in `develop` only for one query. */
export const cacheScope = (context: Context): object => (isDeveloping() ? context.nodeModel : globalThis);
