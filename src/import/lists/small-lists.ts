import type { ImportantDate } from "../../content/lists/dates";
import type { Fee } from "../../content/lists/fees";
import type { GalleryEntry } from "../../content/lists/gallery";
import type { Sponsor } from "../../content/lists/sponsors";
import { toTextKey } from "../../lib/text/strings";
import { decisionColumns, linkTo, TOTALS, WEBSITE, zoneColumn } from "./columns";
import { byName, getPersonName, without } from "./keys";
import type { SheetRules } from "./types";

const byLabelAndDate = ({ label, date }: Partial<ImportantDate>): string => `${toTextKey(label)}\n${date}`;

/** Several calls may each have a date with the same label, so a key tells them apart by their group. */
const inGroup =
  (key: (date: Partial<ImportantDate>) => string) =>
  (date: Partial<ImportantDate>): string =>
    key(date) + (date.group ? `\n${toTextKey(date.group)}` : "");

const getGroup = ({ group }: Partial<ImportantDate>): string | undefined => group;
const byLabel = ({ label }: Partial<ImportantDate>): string => toTextKey(label);

export const dates: SheetRules<ImportantDate> = {
  columns: {
    id: { holds: "addressId", headers: ["id"] },
    label: {
      holds: "title",
      required: true,
      orElse: ["note"],
      headers: [
        "label|event|milestone|what|activity|item|title|name",
        "text|phase|stage|step|task|deadline|important dates?",
      ],
    },
    track: { holds: "text", beside: "label", prefixes: "label", headers: ["track"] },
    date: {
      holds: "deadline",
      required: true,
      orElse: ["time"],
      headers: [
        "(?:new|extended|revised|final) (?:date|deadline)",
        "(?:(?:due |start |deadline )?dates?|deadlines?)(?: aoe| utc| gmt)?|when|due|start|from",
        "day",
      ],
    },
    time: { holds: "time", binding: true, headers: ["time(?: aoe| utc| gmt)?"] },
    timeZone: zoneColumn,
    until: { holds: "deadline", headers: ["until|to|end(?:s| date)?"] },
    was: {
      holds: "deadline",
      headers: ["was|(?:old|original|previous|former|initial)(?: date| deadline)?", "date|deadline"],
    },
    group: { holds: "text", headers: ["group|call"] },
    note: { holds: "markdown", headers: ["notes?|description|details"] },
    url: { holds: "link", headers: [`url|link|${linkTo("more")}`] },
  },
  matching: () => ({
    title: ({ label = "" }) => label,
    repeat: inGroup(byLabelAndDate),
    steps: [
      { key: inGroup(byLabelAndDate) },
      { key: (date) => date.group && inGroup(byLabel)(date), several: "pair" },
      ...[byLabelAndDate, byLabel].flatMap((key) => [
        // A row and an entry of two different calls are never the same date.
        { key: without(getGroup, key), entryKey: key, several: "pair" as const },
        { key, entryKey: without(getGroup, key), several: "pair" as const },
      ]),
    ],
    newIds: { fallback: "date" },
  }),
};

const byCell = ({ category, period, until }: Partial<Fee>): string =>
  `${toTextKey(category)}\n${toTextKey(period ?? until)}`;

const OF_FEE = "(?:registration |ticket |participant |attendee |fee )?";

export const fees: SheetRules<Fee> = {
  columns: {
    category: {
      holds: "title",
      required: true,
      headers: [
        `${OF_FEE}categor(?:y|ies)`,
        `${OF_FEE}type`,
        "ticket|registration|participants?|attendees?|who|name|item",
      ],
    },
    type: {
      holds: "text",
      beside: "category",
      prefixes: "category",
      headers: [`${OF_FEE}type|membership`],
    },
    price: {
      holds: "price",
      required: true,
      headers: ["(?:registration )?(?:price|fees?|amount|cost|rate)(?: in)?(?: [a-z]{3})?"],
    },
    currency: { holds: "text", headers: ["currency"] },
    period: { holds: "text", headers: ["period|phase|stage|tier"] },
    until: {
      holds: "deadline",
      headers: ["(?:valid )?until|deadline|ends?(?: date)?|valid (?:to|through)"],
    },
    timeZone: zoneColumn,
  },
  totals: TOTALS,
  across: { header: "period", cell: "price" },
  matching: () => ({
    title: ({ category = "" }) => category,
    repeat: byCell,
    distinct: ({ price }) => price,
    steps: [{ key: byCell }],
  }),
};

const byNameAndTier = ({ name, tier }: Partial<Sponsor>): string => `${toTextKey(name)}\n${toTextKey(tier)}`;

export const sponsors: SheetRules<Sponsor> = {
  columns: {
    name: {
      holds: "title",
      required: true,
      headers: [
        "(?:sponsor|partner|company|organi[sz]ation)s?(?: name)?|name (?:sponsor|company|organi[sz]ation)",
        "name",
      ],
    },
    tier: {
      holds: "text",
      headers: [
        "(?:sponsor(?:ship)? )?(?:tier|level|package)",
        "(?:sponsor(?:ship)? )?(?:category|type|class)",
      ],
    },
    logo: { holds: "image", headers: ["logo(?: file| url| link)?", "image|img"] },
    url: { holds: "link", headers: [WEBSITE, "url|link|href"] },
    text: { holds: "markdown", headers: ["text|description|about|blurb"] },
    ...decisionColumns,
  },
  heading: {
    field: "tier",
    words:
      /^(?:diamond|platinum|gold|silver|bronze)(?: tier| level| sponsor)?$|\b(?:sponsors|partners|supporters)$/i,
  },
  matching: () => ({
    title: getPersonName,
    repeat: byNameAndTier,
    steps: [{ key: byNameAndTier, several: "pair" }, { key: byName }],
  }),
};

const byFile = ({ file = "" }: Partial<GalleryEntry>): string => file;

export const gallery: SheetRules<GalleryEntry> = {
  columns: {
    file: { holds: "id", required: true, headers: ["file(?: ?name)?|photo|image|picture"] },
    alt: { holds: "text", headers: ["alt(?: text)?|description"] },
    caption: { holds: "text", headers: ["caption"] },
  },
  matching: () => ({ title: byFile, repeat: byFile, steps: [{ key: byFile }] }),
};
