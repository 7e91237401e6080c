// Problems with links, with the images and fonts that a text names, and with the site's addresses.
import type { SourceLocation } from "../location";
import { didYouMean, joinWords, quote } from "../wording";
import type { Catalogue, Vocabulary, Wording } from "./vocabulary";

/** Where a faulty address was typed: as the value of the field `key`, or in a link or an image of a Markdown text. */
export interface Holder {
  key?: string;
  part?: "A link" | "An image";
}

/** Why a path of this site leads nowhere. */
export type LinkFault =
  | { reason: "draft"; year: number }
  | { reason: "empty"; source: string }
  | { reason: "accents" | "trailing-slash" }
  | { reason: "missing" | "no-page-beside"; guess?: string }
  | { reason: "download"; year: number; link: string }
  | { reason: "anchor"; anchor: string; anchors: readonly string[]; isOwnPage?: boolean };

/** Why an address cannot be redirected, or cannot be the end of a redirect. */
export type RedirectFault =
  | { reason: "relative"; guess: string }
  | { reason: "query" | "pattern" | "unfit" | "reserved" | "in-use" | "no-page" }
  | { reason: "repeat" | "chain"; other: SourceLocation }
  | { reason: "inside-file"; path: string };

const ANCHORS_NAMED = 20;
const START_A_LINK = 'Start it with "https://", "http://", "mailto:" or "/".';
const CONVERT_FONT = "Convert the font to WOFF2, or download it in that form.";

const nameHolder = ({ key, part }: Holder, say: Vocabulary): string =>
  [part, key && say.field(key)].filter(Boolean).join(" in ");

const nameFolder = (folder: string, say: Vocabulary): string =>
  folder ? say.file(`${folder}/`) : "the content folder";

/** The end of the sentence "… leads to X, …", and the fix. */
function wordLinkFault(fault: LinkFault, say: Vocabulary): Wording {
  switch (fault.reason) {
    case "draft":
      return [
        `but ${fault.year} is a draft and is not published`,
        `Add the link once ${say.field("currentEdition", "site.json")} reaches it.`,
      ];
    case "empty":
      return [`but ${say.file(fault.source)} has nothing to show yet`, "Fill it, or remove the link."];
    case "accents":
      return ["but the file's name stores its accents in another way", "Rename the file with plain letters."];
    case "trailing-slash":
      return ["but a file's address has no closing slash", "Remove the last /."];
    case "missing":
      return [
        "which is not a page or file of this site",
        didYouMean(fault.guess, "Add it, or remove the link."),
      ];
    case "no-page-beside":
      return [
        "which is not a page beside this one",
        didYouMean(fault.guess, 'Name a page\'s file, or start the link with "https://" or "/".'),
      ];
    case "download":
      return [
        `but a file is published only from an edition's ${say.file("files/")}`,
        `Put it in ${say.file(`${fault.year}/files/`)}, and link to ${quote(fault.link)}.`,
      ];
    case "anchor": {
      const choices = joinWords(
        fault.anchors.slice(0, ANCHORS_NAMED).map((name) => quote(`#${name}`)),
        "or",
      );
      const [page, drop, Drop] = fault.isOwnPage
        ? ["this", "remove the link", "Remove the link"]
        : ["that", "leave that part out", "Leave that part out"];
      return [
        `but ${page} page has no ${quote(`#${fault.anchor}`)}`,
        choices ? `Use ${choices}, or ${drop}.` : `${Drop}.`,
      ];
    }
  }
}

function wordRedirectFault(fault: RedirectFault, say: Vocabulary): Wording {
  switch (fault.reason) {
    case "relative":
      return [
        'which does not start with "/"',
        didYouMean(fault.guess, "Give only what follows the site's own address."),
      ];
    case "query":
      return ["but a static host sees nothing after ? or #", "Leave that part out."];
    case "pattern":
      return ["but a pattern does not work on every host", "List each address by itself."];
    case "unfit":
      return ["which cannot be the name of a file", "Correct it, or remove the entry."];
    case "reserved":
      return ["but the site keeps that address for its own files", "Remove the entry."];
    case "in-use":
      return ["which is a page or file of this site", "Remove the entry: the address works as it is."];
    case "repeat":
      return [`which has a redirect already, ${say.place(fault.other)}`, "Keep one of the two."];
    case "inside-file":
      return [`but ${fault.path} is a file, and nothing can lie inside it`, "Remove the entry."];
    case "no-page":
      return ["which is not a page", 'Start it with "/" or "https://".'];
    case "chain":
      return [
        `which is itself redirected, ${say.place(fault.other)}`,
        "Name the page where visitors should end up.",
      ];
  }
}

type Link = Holder & { link: string };
type NamedFile = Holder & { named: string };

const leadsTo = (values: Link, say: Vocabulary): string =>
  `${nameHolder(values, say)} leads to ${quote(values.link)}`;
const names = (values: NamedFile, say: Vocabulary): string =>
  `${nameHolder(values, say)} names ${quote(values.named)}`;

export const LINK_MESSAGES = {
  "forbidden-link": (values: Link & { guess?: string }, say) => [
    `${leadsTo(values, say)}, a kind of link that is not allowed.`,
    didYouMean(values.guess, START_A_LINK),
  ],
  "broken-link": (values: Link & { fault: LinkFault }, say) => {
    const [why, fix] = wordLinkFault(values.fault, say);
    return [`${leadsTo(values, say)}, ${why}.`, fix];
  },
  "waiting-link": (values: Link & { year: number; source?: string }, say) => [
    `${leadsTo(values, say)}, but ${values.source ? `${say.file(values.source)} has nothing to show yet` : `${values.year} does not have that yet`}. Visitors do not get this link for now.`,
    "It comes back by itself once there is something to show.",
  ],
  "link-shown-as-text": ({ link, until }: { link: string; until: string }) => [
    `A link leads to ${quote(link)}, and is shown as text until ${until}.`,
    "Wait for that, or remove the link.",
  ],
  "space-in-link": ({ link }: { link: string }) => [
    `${quote(link)} has a space in it, so it would show as text and not as a link or image.`,
    `Put it between angle brackets: (<${link}>).`,
  ],
  "image-as-text": ({ key }: { key: string }, say) => [
    `An image in ${say.field(key)} is shown as its text.`,
    "Only pages and the home page's own sections can hold images.",
  ],
  "image-elsewhere": (values: NamedFile & { folder: string }, say) => [
    `${names(values, say)}, which is ${/^(https?:)?\/\//i.test(values.named) ? "on another site" : "outside the content folder"}.`,
    `Put the image in ${nameFolder(values.folder, say)} and give its file name.`,
  ],
  "not-an-image": (values: NamedFile, say) => [
    `${names(values, say)}, which is not a kind of image that the site takes.`,
    "Save it as JPEG, PNG, WebP, AVIF, HEIC or SVG.",
  ],
  "image-in-other-case": (values: NamedFile & { guess?: string }, say) => [
    `${names(values, say)}, but the file's name differs in letter case.`,
    didYouMean(values.guess, "Rename the file."),
  ],
  "missing-file": (values: NamedFile & { kind: "image" | "font"; folder: string; guess?: string }, say) => [
    `${names(values, say)}, which is not in ${nameFolder(values.folder, say)}.`,
    didYouMean(values.guess, `Add the ${values.kind} there.`),
  ],
  "not-a-font": (values: NamedFile, say) => [
    `${names(values, say)}, which is not a .woff2 file.`,
    values.named.includes(".")
      ? CONVERT_FONT
      : 'Add the font\'s .woff2 file and name it, or write "system" or "serif".',
  ],
  "damaged-font": (values: NamedFile, say) => [
    `${names(values, say)}, which is damaged or another kind of font under that name.`,
    CONVERT_FONT,
  ],
  "heavy-font": (values: NamedFile & { limit: number }, say) => [
    `${names(values, say)}, which is over ${values.limit / 1000} kB and slows a first visit.`,
    "Use a file with only the alphabets that the site needs.",
  ],
  "bad-redirect": ({ key, address, fault }: { key: string; address: string; fault: RedirectFault }, say) => {
    const [why, fix] = wordRedirectFault(fault, say);
    return [`${say.field(key)} ${key === "redirect_from" ? "has" : "is"} ${quote(address)}, ${why}.`, fix];
  },
  "unused-permalink": ({ permalink, fault }: { permalink: string; fault: RedirectFault }, say) => [
    `"permalink" is ${quote(permalink)}, ${wordRedirectFault(fault, say)[0]}. The page keeps the address of its file's name.`,
    "Choose another address, or remove the line.",
  ],
  "displaced-page": ({ path, movedTo, isByPage }: { path: string; movedTo?: string; isByPage: boolean }) => [
    `${isByPage ? "This page" : "Another part of the site"} keeps the address ${path}, so the page that would be there ${movedTo ? `is at ${movedTo} instead` : "is not published"}.`,
    movedTo ? `Link to ${movedTo}, or rename the file to free the address.` : "Rename the file.",
  ],
  "unlinked-page": ({ path }: { path: string }, say) => [
    `Nothing links to ${path}, so visitors will not find it.`,
    `Add it to ${say.field("navigation", "site.json")} or ${say.field("quickLinks", "site.json")} in ${say.file("site.json")}, or link to it from another page.`,
  ],
} satisfies Catalogue;
