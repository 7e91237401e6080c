import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { type Content, isBreak } from "../content/model";
import { editionPath, GALLERY_PATH, markdownPagePath, speakerPath, talkPath } from "../lib/routes";
import { checkAndReport, checkedContent, isDeveloping, shownEditions } from "./checked-content";
import { jsonTypeName } from "./graphql/type-names";
import { writeSiteFiles } from "./output/site-files";

interface PlannedPage {
  path: string;
  template: string;
  context: Record<string, string | number>;
}

/** Every page beyond those in src/pages. */
function planPages(content: Content): PlannedPage[] {
  const pages: PlannedPage[] = content.pages.map(({ slug, file }) => ({
    path: markdownPagePath(slug),
    template: "markdown-page",
    context: { slug, file },
  }));
  for (const { year, schedule, speakers, photos } of shownEditions(content)) {
    const isCurrent = year === content.site.currentEdition;
    pages.push({
      path: editionPath(year),
      template: isCurrent ? "current-year" : "archive",
      context: { year },
    });
    if (isCurrent && photos.length > 0) pages.push({ path: GALLERY_PATH, template: "gallery", context: {} });
    for (const { id } of schedule.filter((session) => !isBreak(session))) {
      pages.push({ path: talkPath(year, id), template: "talk", context: { year, id } });
    }
    for (const { id } of speakers) {
      pages.push({ path: speakerPath(year, id), template: "speaker", context: { year, id } });
    }
  }
  return pages;
}

export const createPages: GatsbyNode["createPages"] = async ({ actions, getNodesByType, reporter }) => {
  // `develop` comes here again after every change to the content folder.
  if (isDeveloping()) await checkAndReport(reporter);
  const content = checkedContent();
  if (!content) return;
  if (!isDeveloping() && getNodesByType(jsonTypeName("event")).length !== content.editions.length) {
    reporter.panic(
      `Gatsby passes over files in ${content.dir}. Move the folder to a path with no brackets in it.`,
    );
  }
  for (const { template, ...page } of planPages(content)) {
    actions.createPage({ ...page, component: path.resolve("src/templates", `${template}.tsx`) });
  }
  if (isDeveloping()) await writeSiteFiles(content, reporter);
};
