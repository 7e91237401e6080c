import { GALLERY_PATH, markdownPagePath, PAGES } from "../../lib/routes";
import { decodeLink, headingsIn, parsePage, type Reference, referencesIn } from "../markdown";
import type { ProblemList, Place } from "../problem";
import { isYearName } from "../read/file-names";
import { under } from "../folder";
import type { ParsedFolder } from "../read/parse-folder";
import { readTextFile, startOf } from "../read/text-file";
import { didYouMean, quote } from "../wording";
import { isPageName } from "./folders";
import { checkImage, checkLink, reportSpacedTarget, type ReferenceContext } from "./references";

export interface MarkdownPage {
  slug: string;
  /** The file's path inside the content folder. */
  file: string;
  source: string;
  anchors: string[];
}

/** The site's own routes, and the folders that Gatsby writes. */
const RESERVED = [
  ...[...Object.values(PAGES), GALLERY_PATH].map((route) => route.replaceAll("/", "")),
  ...["404", "500", "index", "static", "page-data", "dev-404-page", "_gatsby", "___graphql", "__graphql"],
  ...["_headers", "_redirects"],
];

const slugFor = (name: string): string =>
  name
    .replace(/(\.(md|markdown|mdx|txt))+$/i, "")
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase() || "page";

function slugOf(name: string, taken: Set<string>, problems: ProblemList): string | undefined {
  const place = startOf(`pages/${name}`);
  const slug = /^([\p{L}\p{M}\p{N}_-]+)\.md$/u.exec(name)?.[1]?.normalize("NFC");
  if (name.includes("/")) {
    problems.error(place, "A page inside a folder gets no address.", "Move it to pages/ itself.");
  } else if (slug === undefined) {
    const message =
      'A page\'s file name is its address, so it holds only letters, digits, "-" and "_", then ".md".';
    problems.error(place, message, didYouMean(`${slugFor(name)}.md`, "Choose another name."));
  } else if (taken.has(slug.toLowerCase()) || isYearName(slug)) {
    problems.error(
      place,
      `The address ${markdownPagePath(slug)} is taken by another part of the site.`,
      "Rename the file.",
    );
  } else {
    taken.add(slug.toLowerCase());
    return slug;
  }
  return undefined;
}

export function readPages(
  { folder, listing, staticFiles }: Omit<ParsedFolder, "pages">,
  problems: ProblemList,
): MarkdownPage[] {
  const taken = new Set([
    ...RESERVED,
    ...[...staticFiles.keys()].map((file) => file.replace(/\/.*/, "").toLowerCase()),
  ]);
  return under("pages", listing.files)
    .filter(isPageName)
    .flatMap((name) => {
      const file = `pages/${name}`;
      const slug = slugOf(name, taken, problems);
      const source = readTextFile(folder, file, problems)?.text;
      if (source === undefined) return [];
      const { title, body } = parsePage(source);
      if (/^--- *\n[\w-]+:/.test(source)) {
        const fix = 'Remove the block, and start the page with a heading like "# Code of conduct".';
        problems.error(
          startOf(file),
          "Settings between --- lines are not read, and would show as text.",
          fix,
        );
      } else if (title === undefined) {
        const fix = `Start it with a line like ${quote("# Code of conduct")}, with a space after the #.`;
        problems.error(startOf(file), "This page has no heading to be its title.", fix);
      }
      return slug ? [{ slug, file, source, anchors: headingsIn(body).flatMap(({ id }) => id ?? []) }] : [];
    });
}

/** The parser knows only a paragraph's first line, so each target is looked for from there on. */
function locator({ file, source }: MarkdownPage): (reference: Reference) => Place {
  const lines = source.split("\n");
  let last = { line: 0, column: -1 };
  return ({ target, line: first }) => {
    for (let line = Math.max(first, last.line); lines[line]?.trim(); line += 1) {
      const from = line === last.line ? last.column + 1 : 0;
      const column = Math.max(
        ...[target, decodeLink(target)].map((text) => lines[line]?.indexOf(text, from) ?? -1),
      );
      if (column < 0) continue;
      last = { line, column };
      return { file, line: line + 1, column: column + 1 };
    }
    return { file, line: first + 1, column: 1 };
  };
}

export function checkPage(page: MarkdownPage, context: ReferenceContext): void {
  const locate = locator(page);
  for (const reference of referencesIn(page.source, "page")) {
    const { type, target } = reference;
    const place = locate(reference);
    if (type === "image") checkImage(decodeLink(target), "An image", place, context);
    else if (type === "spaced") reportSpacedTarget(target, place, context.problems);
    else
      checkLink(
        target.startsWith("#") ? markdownPagePath(page.slug) + target : target,
        "A link",
        place,
        context,
      );
  }
}
