import path from "node:path";
import type { GatsbyNode } from "gatsby";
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
  for (const { path: address, template, context, isDraft } of content.siteMap.routes) {
    if (!template || (isDraft && !isDeveloping())) continue;
    actions.createPage({
      path: address,
      context,
      component: path.resolve("src/templates", `${template}.tsx`),
    });
  }
  if (isDeveloping()) await writeSiteFiles(content, reporter);
};
