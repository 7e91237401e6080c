import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Reporter } from "gatsby";
import type { Content } from "../../content/content";
import { removeVideoPosition } from "../../content/positions";
import { listVersions } from "../../content/translations/translate";
import { localiseLink } from "../../lib/addresses/languages";
import { editionFilePath } from "../../lib/addresses/routes";
import { listShownEditions } from "../../site/entries";
import { buildFeedFiles } from "../../site/feeds";
import { describeLanguages, selectAddresses } from "../../site/languages";
import { listPaperCopies } from "../../site/papers";
import { buildIndexFiles } from "../../site/search/index-files";
import { listSearchRecords } from "../../site/search/records";
import { currentAddress } from "../address";
import { lastRevised } from "../disk/last-revised";
import { contentDir, isDeveloping } from "../settings";
import type { Build, SiteFiles } from "./build";
import { buildLookFiles, buildShareCards } from "./page-files";
import { buildRedirectPages } from "./redirect-pages";
import { writePublicFile } from "./public-folder";
import { publishedEditor } from "../admin/published";

/** GitHub's own workflows set GITHUB_API_URL, to another address on GitHub Enterprise. */
const getApiRoot = (): string =>
  (process.env.GITHUB_API_URL?.trim() || "https://api.github.com").replace(/\/$/, "");

/** The editor, for a site that asks for it. */
async function buildEditorFiles({ content: { site, siteMap } }: Build): Promise<SiteFiles> {
  if (!site.editor || !siteMap.editorPath) return [];
  const { repo, branch = "main" } = site.editor;
  const files = await publishedEditor(contentDir(), { api: getApiRoot(), repo, branch });
  return [...files].map(([name, data]) => [siteMap.editorPath + name, data]);
}

const buildFeeds = (build: Build): Promise<SiteFiles> =>
  buildFeedFiles(build, (files) => lastRevised(contentDir(), files));

/** The index of the site's search. It stands in the folder of the search page, wherever that has moved to. */
async function buildSearchFiles({ content }: Build): Promise<SiteFiles> {
  const page = content.siteMap.routes.find(({ template }) => template === "search");
  if (!page) return [];
  const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);
  const files = buildIndexFiles(listSearchRecords(content), content.site.currentEdition, hash);
  return [...files].map(([name, data]) => [page.path + name, data]);
}

function* listDownloads({ content, editions }: Build): SiteFiles {
  const copies = listPaperCopies(editions, content.siteMap.routes);
  for (const { year, files } of editions) {
    for (const file of files) {
      const bytes = content.folder.read(`${year}/files/${file}`) ?? new Uint8Array();
      // macOS stores accents decomposed; the links that editors type have them composed.
      const address = editionFilePath(year, file.normalize());
      yield [address, removeVideoPosition(bytes)];
      for (const copy of copies.get(address) ?? []) yield [copy.path, bytes];
    }
  }
}

type FileBuilder = (build: Build) => SiteFiles | Promise<SiteFiles>;

const FOR_ALL_LANGUAGES: FileBuilder[] = [buildLookFiles, buildEditorFiles, listDownloads];

/** These give their paths as in the main language, and are written under each language's base. */
const FOR_EACH_LANGUAGE: FileBuilder[] = [buildRedirectPages, buildShareCards, buildFeeds, buildSearchFiles];

/** Writes what pages link to but Gatsby does not make. A file in static/ keeps its address. */
export async function writeSiteFiles(main: Content, reporter: Reporter): Promise<void> {
  for (const { content, code, base } of listVersions(main)) {
    const addresses = selectAddresses(describeLanguages(main), code);
    const build: Build = {
      ...currentAddress(),
      content,
      localise: (link) => localiseLink(link, addresses),
      editions: listShownEditions(content, isDeveloping()),
      reporter,
    };
    for (const buildFiles of [...FOR_EACH_LANGUAGE, ...(code ? [] : FOR_ALL_LANGUAGES)]) {
      for (const [file, data] of await buildFiles(build)) {
        if (existsSync(path.join("static", base + file)))
          reporter.info(`static${base + file} is published in place of the file that the site would make.`);
        else writePublicFile(base + file, data);
      }
    }
  }
}
