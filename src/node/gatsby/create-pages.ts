import { existsSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { listVersions } from "../../content/translations/translate";
import { listShownRoutes } from "../../site/entries";
import { contentDir, isDeveloping } from "../settings";
import { getCheckedContent } from "./checked-content";
import { displayPath } from "../disk/display-path";
import { COPY_DIR } from "./checked-copy";
import { recordOwnFiles } from "../output/prune";
import { getPublicPath } from "../output/public-folder";
import { writeSiteFiles } from "../output/site-files";
import { writesQueryTypes } from "./code-digest";
import { PAGES } from "../../lib/addresses/routes";
import { hasOwnPageFile } from "../output/redirect-pages";

/** A query or a slice needs an import from Gatsby, and the other words are the exports that it looks for in a page. */
const CONCERNS_GATSBY = /["']gatsby["']|\b(graphql\s*`|(Head|config|getServerData)\b)/;

/**
 * Gatsby warns about the query of each template that no page uses. That would confuse editors, so such a template
 * is replaced by an empty module. So is a file with nothing for Gatsby, which at every build would parse each one that
 * has as little as "Header" in it.
 */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename, contents, getNodesByType }) => {
  if (!CONCERNS_GATSBY.test(contents)) return "export {};";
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

/**
 * A developer's own page in src/pages is published in each language too, unless it has a file for that language, as
 * src/pages/es/travel.tsx is for src/pages/travel.tsx. Hosts serve only one 404 page.
 */
export const onCreatePage: GatsbyNode["onCreatePage"] = ({ page, actions }) => {
  const file = path.relative("src/pages", page.component);
  if (file.startsWith("..") || path.isAbsolute(file) || /^\/404\b/.test(page.path)) return;
  const languages = getCheckedContent()?.languages ?? [];
  const createInLanguage = (address: string, inLanguage: string): void =>
    actions.createPage({
      path: address,
      component: page.component,
      context: { ...page.context, inLanguage },
    });

  const own = languages.find(({ base }) => page.path.startsWith(`${base}/`));
  if (own) return createInLanguage(page.path, own.code);
  for (const { code, base } of languages)
    if (!existsSync(path.join("src/pages", base, file))) createInLanguage(base + page.path, code);
};

const TEMPLATES_KEY = "templates of pages";

export const createPages: GatsbyNode["createPages"] = async ({
  actions,
  cache,
  getNodesByType,
  reporter,
}) => {
  const content = getCheckedContent();
  if (!content) {
    // `develop` may start on broken content. It then shows the problems on the pages that every site has.
    for (const [template, address] of Object.entries(PAGES))
      actions.createPage({ path: address, component: path.resolve("src/templates", `${template}.tsx`) });
    return;
  }
  const found = [...getNodesByType("File"), ...getNodesByType("Directory")];
  const hasFiles = (dir: string): boolean =>
    found.some(({ absolutePath }) => path.resolve(String(absolutePath), "..") === dir);
  for (const dir of [contentDir(), COPY_DIR].filter((each) => !hasFiles(each)))
    reporter.panic(
      `Gatsby passes over files in ${displayPath(dir)}. Move the folder to a path with no brackets in it.`,
    );
  const formerTemplates = new Map<string, string>(await cache.get(TEMPLATES_KEY));
  const templates = new Map<string, string>();
  const routes = listVersions(content).flatMap((version) =>
    listShownRoutes(version.content, isDeveloping()).map((route) => ({ ...version, ...route })),
  );
  for (const { base, code, template, ...route } of routes) {
    if (!template) continue;
    const address = base + route.path;
    if (hasOwnPageFile(route.path)) {
      reporter.info(`Your own page in src/pages is published at ${address}, in place of the site's.`);
      continue;
    }
    const context = code ? { ...route.context, inLanguage: code } : route.context;
    const component = path.resolve("src/templates", `${template}.tsx`);
    const former = formerTemplates.get(address);
    // When a page changes template, Gatsby still lists it under the old one, and a later build without the page
    // crashes. Deleting the page clears that, but only an existing page can be deleted, so it is created first.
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
