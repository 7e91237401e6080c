import { existsSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { listShownRoutes } from "../../site/entries";
import { contentDir, isDeveloping } from "../settings";
import { getCheckedContent } from "./checked-content";
import { displayPath } from "../disk/display-path";
import { COPY_DIR } from "./checked-copy";
import { recordOwnFiles } from "../output/prune";
import { getPublicPath } from "../output/public-folder";
import { writeSiteFiles } from "../output/site-files";
import { writesQueryTypes } from "./code-digest";

/** Gatsby would warn an editor of each template that their content gives no page, so it is shown a blank file. */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename, contents, getNodesByType }) => {
  const file = path.resolve(filename);
  const isTemplate =
    file.startsWith(path.resolve("src/templates") + path.sep) && /export function Head/.test(contents);
  const isNeeded = (): boolean =>
    /\bfragment\b|useStaticQuery/.test(contents) ||
    isDeveloping() ||
    writesQueryTypes() ||
    getNodesByType("SitePage").some(({ component }) => path.resolve(String(component)) === file);
  return isTemplate && !isNeeded() ? "export {};" : undefined;
};

const TEMPLATES_KEY = "templates of pages";

export const createPages: GatsbyNode["createPages"] = async ({
  actions,
  cache,
  getNodesByType,
  reporter,
}) => {
  const content = getCheckedContent();
  // `develop` may start on broken content, and then shows the problems in place of the home page.
  if (!content) return actions.createPage({ path: "/", component: path.resolve("src/templates/home.tsx") });
  const found = [...getNodesByType("File"), ...getNodesByType("Directory")];
  const hasFiles = (dir: string): boolean =>
    found.some(({ absolutePath }) => path.resolve(String(absolutePath), "..") === dir);
  for (const dir of [contentDir(), COPY_DIR].filter((each) => !hasFiles(each)))
    reporter.panic(
      `Gatsby passes over files in ${displayPath(dir)}. Move the folder to a path with no brackets in it.`,
    );
  const formerTemplates = new Map<string, string>(await cache.get(TEMPLATES_KEY));
  const templates = new Map<string, string>();
  for (const { path: address, template, context } of listShownRoutes(content, isDeveloping())) {
    if (!template) continue;
    const component = path.resolve("src/templates", `${template}.tsx`);
    const former = formerTemplates.get(address);
    // Gatsby keeps a page on the list of its former template, and a later build without that page then crashes.
    // Only a page that exists can be deleted, so it is made once more first.
    if (former && former !== component && existsSync(former)) {
      actions.createPage({ path: address, component: former });
      actions.deletePage({ path: address, component: former });
    }
    actions.createPage({ path: address, context, component });
    templates.set(address, component);
  }
  recordOwnFiles(
    getPublicPath("/"),
    [...templates.keys()].flatMap((address) => [
      `${address}index.html`,
      `/page-data${address}page-data.json`,
    ]),
  );
  await cache.set(TEMPLATES_KEY, [...templates]);
  if (isDeveloping()) await writeSiteFiles(content, reporter);
};
