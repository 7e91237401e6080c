// A congress's own style sheets: style.css for the whole site, and <year>/style.css for one edition.
import { ProblemList } from "./problem";
import { getFolder, isImageName, isStylesName, resolveNamed } from "./read/file-names";
import type { ParsedFolder } from "./read/parse-folder";
import { readTextFile } from "./read/text-file";

const STRING = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const COMMENT = String.raw`/\*[^]*?(?:\*/|$)`;

/** The parts of CSS that can hold an address. Comments and escapes are matched too, so that they are passed over. */
const TOKEN = new RegExp(
  String.raw`\\[^]|${COMMENT}|@import(?:${STRING}|url\([^)]*\)?|[^;])*;?|url\(\s*(?:(?:${STRING})\s*\)?|[^)]*\)?)|${STRING}`,
  "gi",
);

/** Reads CSS's escapes, such as "\75" for "u". Only those that `isWanted` accepts are replaced. */
const decodeEscapes = (css: string, isWanted = (_: string): boolean => true): string =>
  css.replace(/\\(?:([\da-f]{1,6})\s?|([^]))/gi, (typed, hex?: string, plain: string = "") => {
    const letter = hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : plain;
    return isWanted(letter) ? letter : typed;
  });

const isUrlToken = (token: string): boolean => /^url\(/i.test(token);

/** The address in `url(…)` or in a string, as a browser reads it. */
const readAddress = (token: string): string =>
  decodeEscapes(
    (isUrlToken(token) ? token.slice(4).replace(/\)$/, "") : token).trim().replace(/^["']|["']$/g, ""),
  )
    .replace(/\p{Cc}/gu, "")
    .trim();

const isElsewhere = (address: string): boolean => /^(https?:|[/\\]{2})/i.test(address);

const isRelative = (address: string): boolean => !/^([/\\#]|[a-z][a-z\d+.-]*:|$)/i.test(address);

/** Replaces the name of each picture that a style sheet takes from the content folder. */
export const replaceStylePictures = (css: string, replace: (name: string) => string): string =>
  css.replace(TOKEN, (token) =>
    isUrlToken(token) && isRelative(readAddress(token)) ? formatUrl(replace(readAddress(token))) : token,
  );

const formatUrl = (address: string): string => `url(${address.replace(/[\s"'()\\<]/g, "\\$&")})`;

export const listStylePictures = (css: string): string[] =>
  (css.match(TOKEN) ?? []).filter(isUrlToken).map(readAddress).filter(isRelative);

/**
 * Makes a style sheet safe to put in a page. It leaves out whatever would ask another host for something, and calls
 * `report` with each such part. The page's security policy refuses these requests too.
 */
function cleanStyles(
  css: string,
  isPicture: (name: string) => boolean,
  report: (part: string) => void,
): string {
  // Letters are unescaped first, since "\75rl(" means "url(".
  const plain = decodeEscapes(css.replaceAll("\f", "\n"), (letter) => /[g-z]/i.test(letter));
  function cleanToken(token: string, offset: number): string {
    if (token.startsWith("\\")) return token;
    if (token.startsWith("/*")) return "/**/";
    const address = readAddress(token);
    const isUrl = isUrlToken(token);
    // A string is an address in image-set(), but only a text to compare in a[href^="https://"].
    const isCompared = !isUrl && /=\s*$/.test(plain.slice(Math.max(0, offset - 8), offset));
    const isAllowed = isUrl
      ? !isElsewhere(address) && (isRelative(address) ? isPicture(address) : /^(data:|[/#])/i.test(address))
      : !token.startsWith("@") && (isCompared || !isElsewhere(address));
    // A path of the site is written without quotes, which is the form that gets the site's path prefix.
    if (isAllowed) return isUrl && address.startsWith("/") ? formatUrl(address) : token;
    report(token);
    return isUrl ? "none" : token.startsWith("@") ? "/**/" : '""';
  }
  return (
    plain
      .replace(TOKEN, cleanToken)
      // No text may end the <style> element, or pass for a script or a video when the security policy is worked out.
      .replace(/<(?=\/|script|!--)/gi, "\\3c ")
      .replaceAll("data-embed", "data-\\65mbed")
      .trim()
  );
}

/**
 * Reads the style sheets, by their folder: "" or a year. It adds their pictures to `images`. Older formats ignored
 * these files, so nothing in them is an error.
 */
export function readStyles(
  { folder, listing }: ParsedFolder,
  images: Set<string>,
  problems: ProblemList,
): Record<string, string> {
  const styles: Record<string, string> = {};
  for (const file of listing.files.filter(isStylesName)) {
    const source = readTextFile(folder, file, new ProblemList());
    if (!source) {
      problems.warning({ file }, "unreadable-file", {});
      continue;
    }
    function isPicture(name: string): boolean {
      const path = resolveNamed(getFolder(file), name);
      const found = isImageName(name) && listing.files.find((each) => each.normalize() === path);
      if (found) images.add(found);
      return Boolean(found);
    }
    styles[getFolder(file)] = cleanStyles(source.text, isPicture, (part) => {
      const place = source.locateOffset(Math.max(0, source.text.indexOf(part)));
      problems.warning(place, "left-out-of-styles", { text: part.slice(0, 80) });
    });
  }
  return styles;
}
