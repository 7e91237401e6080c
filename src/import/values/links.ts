import { quote } from "../../content/wording";
import { isAllowedLink, isSitePath, isWebAddress } from "../../lib/addresses/links";
import { ImportError } from "../import-error";
import { oneLine } from "./text";

/**
 * Each social network's label, a pattern that finds it in a header or an address, and the address to put before a bare
 * handle.
 */
const NETWORKS: readonly [label: string, words: RegExp, profile?: string][] = [
  ["LinkedIn", /linked ?in/i],
  ["Google Scholar", /google ?scholar|scholar\.google|^scholar/i],
  ["ORCID", /orcid/i, "https://orcid.org/"],
  ["GitHub", /git ?hub(?!\.io)/i, "https://github.com/"],
  ["X", /twitter|^x\b(?![.-])|\/x\.com/i, "https://x.com/"],
  ["Bluesky", /blue ?sky|bsky/i, "https://bsky.app/profile/"],
  ["Instagram", /instagram/i, "https://www.instagram.com/"],
  ["Facebook", /facebook/i],
  ["Mastodon", /mastodon/i],
  ["YouTube", /youtube/i],
  ["ResearchGate", /research ?gate/i],
  ["DBLP", /dblp/i],
  ["OpenReview", /open ?review/i],
  ["Company", /^company/i],
  ["Blog", /^blog/i],
];

const withScheme = (text: string): string =>
  /^(?:[a-z\d-]+\.)+(?!pdf$|pptx?$|png$|jpe?g$|mp4$)[a-z]{2,}(?:\/\S*)?$/i.test(text)
    ? `https://${text}`
    : text;

export const looksLikeLink = (text: string): boolean => /^(?:https?:\/\/|www\.)\S+$/i.test(text);

export function readLink(text: string): string {
  const link = /^(?:doi: ?)?10\.\d{4,}\/\S+$/i.test(text)
    ? text.replace(/^(?:doi: ?)?/i, "https://doi.org/")
    : withScheme(text);
  if (isAllowedLink(link)) return link;
  throw new ImportError(`${quote(text)} is not a link.`, 'Type one that starts with "https://".');
}

export const isProfileLink = (text: string): boolean =>
  looksLikeLink(text) && NETWORKS.slice(0, 4).some(([, words]) => words.test(text));

const PURPOSE =
  /^(?:paper|camera.ready|pdf|doi|arxiv|code|poster|materials?|reviews?|videos?|slides|data(?:set)?|project|supplement)/i;

/** The links in a cell under a header such as "LinkedIn" or "Website", or its lines like "Code: https://…". */
export function profileLinks(text: string, header: string): { label: string; url: string }[] {
  const labelled = text
    .split("\n")
    .map((line) => /^(?!https?:)(.+): (https?:\S+|mailto:\S+|\/\S*)$/.exec(line));
  if (labelled.every(Boolean))
    return labelled.map((found) => ({ label: found?.[1] ?? "", url: readLink(found?.[2] ?? "") }));
  const purpose = oneLine(header.replace(/_/g, " "))
    .replace(/ [([].*/, "")
    .replace(/^(?:link|url) (?:to )?| (?:url|links?)$/gi, "")
    .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  const [named, , profile] = NETWORKS.find(([, words]) => words.test(header)) ?? [];
  if (profile && /^@?[\w.-]+$/.test(text))
    return [{ label: named ?? "", url: profile + text.replace("@", "") }];
  if (/^(?!https?:|mailto:)[a-z]+:\S/i.test(text)) readLink(text);
  // A path such as "/cv.pdf" leads to this site, but "/in/ada" under "LinkedIn" does not.
  const isOwnLink = (url: string): boolean => !named && isSitePath(url) && url !== "/";
  return text
    .split(/[,;]?\s+/)
    .map(withScheme)
    .filter((url) => isWebAddress(url) || isOwnLink(url))
    .map((url) => ({
      label:
        (PURPOSE.test(purpose) ? purpose : undefined) ??
        NETWORKS.find(([, words]) => words.test(isWebAddress(url) ? new URL(url).origin : ""))?.[0] ??
        named ??
        "Website",
      url,
    }));
}
