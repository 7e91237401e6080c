import { existsSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { checkAndReport, checkedContent, isDeveloping } from "./checked-content";
import { createPublicationNode } from "./node-source";
import { jsonTypeName } from "../../site/graphql/type-names";
import { writeSiteFiles } from "../output/site-files";

const TEMPLATES_KEY = "templates of pages";

export const createPages: GatsbyNode["createPages"] = async (args) => {
  const { actions, cache, getNodesByType, reporter } = args;
  // `develop` comes here again after every change to the content folder.
  if (isDeveloping()) {
    await checkAndReport(reporter);
    createPublicationNode(args);
  }
  const content = checkedContent();
  if (!content) return;
  if (!isDeveloping() && getNodesByType(jsonTypeName("event")).length !== content.editions.length) {
    reporter.panic(
      `Gatsby passes over files in ${content.folder.name}. Move the folder to a path with no brackets in it.`,
    );
  }
  const formerTemplates = new Map<string, string>(await cache.get(TEMPLATES_KEY));
  const templates = new Map<string, string>();
  for (const { path: address, template, context, isDraft } of content.siteMap.routes) {
    if (!template || (isDraft && !isDeveloping())) continue;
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
  await cache.set(TEMPLATES_KEY, [...templates]);
  if (isDeveloping()) await writeSiteFiles(content, reporter);
};
