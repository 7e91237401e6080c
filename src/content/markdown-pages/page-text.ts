// A page as people edit and translate it: a title and a text, without the front matter around them.
import { hashText } from "../../lib/text/hashes";
import { readFrontMatter, writeSetting } from "../markdown/front-matter";

export interface PageText {
  title?: string;
  text?: string;
}

/** Splits a page into front matter and comments, the first heading, and the body. */
const PARTS =
  /^((?:(?:---|\+\+\+)\n(?:(?!title *[:=]).*\n)*?(?:---|\+\+\+)\n)?(?:\s|<!--(?:(?!-->)[^])*-->)*)# +(.*)(\n*)([^]*)$/;

/** A title in the front matter, as a moved page has, stands in for the first heading. */
function readParts(source: string): {
  top: string;
  title?: string;
  gap: string;
  body: string;
  isSetting?: true;
} {
  const front = readFrontMatter(source);
  // Front matter with no heading under it is no part of the text either, and a new title goes into it.
  if (front.title !== undefined || (front.length > 0 && !PARTS.test(source))) {
    const body = source.slice(front.length).replace(/^\n+/, "");
    return {
      top: source.slice(0, source.length - body.length),
      title: front.title,
      gap: "",
      body,
      isSetting: true,
    };
  }
  const [, top = "", title, gap = "", body = source] = PARTS.exec(source) ?? [];
  return { top, title, gap, body };
}

export function splitPage(source: string): { title?: string; text: string } {
  const { title, body } = readParts(source);
  return { title, text: body };
}

/** The page with the title and text of `wanted`. A part that `present` has already stays as it was typed. */
export function writePage(source: string, present: PageText, wanted: PageText): string {
  const { top, title, gap, body, isSetting } = readParts(source);
  const heading = present.title === wanted.title ? title : wanted.title;
  const rest = present.text === wanted.text ? body : wanted.text ? `${wanted.text}\n` : "";
  if (isSetting) {
    const settings = heading === title ? top : writeSetting(top, "title", heading ?? "");
    return settings.replace(/(?<!\n)$/, "\n") + rest;
  }
  const space = body && gap ? gap : "\n".repeat(rest ? 2 : 1);
  return top + (heading ? `# ${heading}${space}` : "") + rest;
}

/** The title and the text as one piece of Markdown. */
export const joinPage = ({ title = "", text = "" }: PageText): string => `# ${title}\n\n${text}`;

/** All that a translator needs of a page. */
export const getPageText = (source: string): string => joinPage(splitPage(source)).trim();

/** Names a version of a page. Its front matter is left out, since a translation does not repeat it. */
export const hashPage = (source: string): string => hashText(getPageText(source));

/** Notes in a translation's front matter which version of the original it translates. */
export const markAsTranslationOf = (translation: string, original: string): string =>
  writeSetting(translation, "original", hashPage(original));

/** A translation that was written by hand may name no version, and is then taken to be up to date. */
export const isUpToDate = (translation: string, original: string): boolean =>
  [undefined, hashPage(original)].includes(readFrontMatter(translation).original);
