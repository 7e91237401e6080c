import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { normalize } from "pathe";
import { checkAndReport, checkedContent, isDeveloping } from "./checked-content";
import { createPublicationNode } from "./graphql/dependencies";
import { jsonTypeName } from "./graphql/type-names";
import { writeSiteFiles } from "./output/site-files";

export const createPages: GatsbyNode["createPages"] = async (args) => {
  const { actions, getNodesByType, reporter } = args;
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
  const formerTemplates = new Map(
    getNodesByType("SitePage").map((page) => [page.path, String(page.component)]),
  );
  for (const { path: address, template, context, isDraft } of content.siteMap.routes) {
    if (!template || (isDraft && !isDeveloping())) continue;
    const component = normalize(path.resolve("src/templates", `${template}.tsx`));
    // Gatsby keeps a page on the list of its former template, and a later build without that page then crashes.
    const former = formerTemplates.get(address);
    if (former && former !== component) actions.deletePage({ path: address, component: former });
    actions.createPage({ path: address, context, component });
  }
  if (isDeveloping()) await writeSiteFiles(content, reporter);
};
