import { editionPath, GALLERY_PATH } from "../../lib/routes";
import { decodeLink } from "../markdown";
import { guesser } from "../near-miss";
import { didYouMean, listed, quote } from "../wording";
import { type SiteMap, withoutClosingSlash } from "./site-map";

/** Why a path of this site leads nowhere, as the end of a sentence, and the fix. Undefined for a good one. */
export type LinkJudge = (link: string) => [why: string, fix: string] | undefined;

const ANYWHERE = ["", "main"];

export function linkJudge(map: SiteMap, draftYears: readonly number[]): LinkJudge {
  const addresses = [...map.anchors.keys()];
  const guess = guesser(addresses);
  const asLink = (address?: string): string | undefined =>
    address && (/\.\w+$|\/$/.test(address) ? address : `${address}/`);

  function whyMissing(address: string): [string, string] {
    const draft = draftYears.find((year) => `${address}/`.startsWith(editionPath(year)));
    if (draft !== undefined) {
      return [
        `but ${draft} is a draft and is not published`,
        'Add the link once "currentEdition" reaches it.',
      ];
    }
    if (`${address}/` === GALLERY_PATH) {
      return ["but the current edition has no photos yet", "Add photos to its gallery/, or remove the link."];
    }
    const near = guess(address);
    if (near?.normalize("NFC") === address.normalize("NFC")) {
      return ["but the file's name stores its accents in another way", "Rename the file with plain letters."];
    }
    // "/sub-path/schedule/" and "/pages/rules.md" both hold the right address after their first part.
    const shorter = address.replace(/^\/[^/]+|\.md$/g, "");
    const meant = near ?? (map.anchors.has(shorter) ? shorter : undefined);
    return [
      "which is not a page or file of this site",
      didYouMean(asLink(meant), "Add it, or remove the link."),
    ];
  }

  return (link) => {
    const { pathname, hash } = new URL(link, "https://site.invalid");
    const address = withoutClosingSlash(decodeLink(pathname).replace(/\/index\.html$/, "/"));
    const anchor = decodeLink(hash.slice(1));
    if (map.unsure.some((start) => `${address}/${hash}`.startsWith(start))) return undefined;
    const anchors = map.anchors.get(address);
    if (!anchors) return whyMissing(address);
    const isFile = /\.\w+$/.test(address);
    if (isFile && pathname.endsWith("/"))
      return ["but a file's address has no closing slash", "Remove the last /."];
    // After a file, "#page=3" is for the program that opens it.
    if (isFile || ANYWHERE.includes(anchor) || anchors.includes(anchor)) return undefined;
    const choices = anchors.map((name) => quote(`#${name}`));
    return [
      `but that page has no ${quote(`#${anchor}`)}`,
      choices.length ? `Use ${listed(choices, "or")}, or leave that part out.` : "Leave that part out.",
    ];
  };
}
