import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Node, NodePluginArgs } from "gatsby";
import { normalize } from "pathe";
import { groupBy } from "../../lib/util/group-by";
import { memoise } from "../../lib/util/memoise";
import { getLargestFileName, PHOTOS_PATH } from "../../lib/media/photo-files";
import { getJsonTypeName } from "../../site/graphql/field";
import { placeLogo } from "../../site/logo-placement";
import { mapCardPictures } from "../../site/share-card";
import type { Source } from "../../site/source";
import { readIconShapes } from "../artwork/icons";
import { hashShareCard } from "../artwork/share-card";
import { findFile } from "../disk/find-file";
import { getFontPath } from "../output/fonts";
import { measureInk } from "../photos/logo-ink";
import { publishPhoto } from "../photos/publish";
import { contentDir, isDeveloping } from "../settings";

/** The part of Gatsby's node model that is used here; Gatsby publishes no type for it. Each query has its own. */
export interface NodeModel {
  trackPageDependencies(nodes: Node[], dependencies?: { connectionType: string }): unknown;
}

const compareNodes = (a: Node, b: Node): number =>
  Number(a.year ?? 0) - Number(b.year ?? 0) || Number(a.position ?? 0) - Number(b.position ?? 0);

const groupNodes = memoise((nodes: Node[], key: string) => groupBy(nodes, (node) => String(node[key])));

const NONE: Node[] = [];

// A published file is named after its content, so its name is all that the result depends on.
const measureLogoPlacement = memoise(async (name: string, isDark: boolean) =>
  placeLogo(await measureInk(path.join("public", PHOTOS_PATH, name), isDark)),
);

/**
 * Creates the `Source` that a query reads Gatsby's nodes through. It tracks what is read, so that the query reruns
 * when that changes.
 */
export function createNodeSource({
  getNodesByType,
  reporter,
}: NodePluginArgs): (nodeModel: NodeModel, language: string | undefined) => Source {
  const getSortedNodes = memoise((_lifetime: object, type: string) =>
    getNodesByType(type).sort(compareNodes),
  );
  let lastPublication: Node[] = [];

  const getSource = memoise((nodeModel: NodeModel, language: string | undefined): Source => {
    // Nodes stay the same for a whole build, but in `develop` only for one query.
    const getNodes = (type: string): Node[] => getSortedNodes(isDeveloping() ? nodeModel : globalThis, type);
    const dependOn = memoise((connectionType: string) =>
      nodeModel.trackPageDependencies([], { connectionType }),
    );

    function findAndTrackFile(file: string): string | undefined {
      const found = findFile(contentDir(), file);
      const nodes = found && groupNodes(getNodes("File"), "absolutePath").get(normalize(found));
      // gatsby-source-filesystem ignores some file names, so they have no node to track. Depend on the clock
      // instead, which changes in every build.
      if (nodes) nodeModel.trackPageDependencies(nodes);
      else dependOn("ClockJson");
      return found;
    }

    function readBytes(name: string): Buffer | undefined {
      const file = findAndTrackFile(name);
      return file === undefined ? undefined : readFileSync(file);
    }

    dependOn("PublicationJson");
    return {
      language,
      inLanguage: (other) => getSource(nodeModel, other),
      entries(kind) {
        if (language && kind !== "publication") {
          dependOn("TranslatedJson");
          return groupNodes(getNodes("TranslatedJson"), "translatedList").get(`${language}.${kind}`) ?? NONE;
        }
        dependOn(getJsonTypeName(kind));
        const nodes = getNodes(getJsonTypeName(kind));
        if (kind !== "publication") return nodes;
        // When a file changes in `develop`, Gatsby deletes its nodes before it makes the new ones. A query that runs in
        // between must not fail, since the open page would never recover. It runs again once the new node is there.
        if (nodes.length > 0) lastPublication = nodes;
        return lastPublication;
      },
      listFiles(folder) {
        dependOn("File");
        const files =
          groupNodes(getNodes("File"), "dir").get(normalize(path.join(contentDir(), folder))) ?? [];
        return files.map(({ base }) => String(base));
      },
      getSize(name) {
        const file = findAndTrackFile(name);
        return file === undefined ? undefined : statSync(file).size;
      },
      async photo(name, use) {
        const file = findAndTrackFile(name);
        return file === undefined ? undefined : publishPhoto({ file, use }, reporter);
      },
      placeLogo: (logo) => measureLogoPlacement(getLargestFileName(logo), logo.tone === "light"),
      icon: readIconShapes,
      getVersion: (card) => hashShareCard(mapCardPictures(card, readBytes)),
      font(name) {
        const bytes = readBytes(name);
        return Promise.resolve(bytes && getFontPath(bytes));
      },
      now() {
        dependOn("ClockJson");
        return Date.now();
      },
    };
  });
  return getSource;
}
