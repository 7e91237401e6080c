// The editor's words for problems. It speaks of forms, labels and names, and never of files, keys, lines or commands.
import type { Overrides } from "../../content/messages";
import type { Vocabulary } from "../../content/messages/vocabulary";
import { ALL_SCHEMAS, describeKind, type FileKind } from "../../content/model";
import { type Field, listNestedFields, makeLabel } from "../../content/model/field-tree";
import type { SourceLocation } from "../../content/problem";
import { baseName } from "../../content/read/file-names";
import { didYouMean, joinWords, quote } from "../../content/wording";
import { getFileLabel } from "../../changes/languages";

/** What the editor knows of the file that a problem is in. */
export interface Surroundings {
  /** The problem's own field, then those beside it, and so on outwards. A key is looked up in this order. */
  nearFields: readonly Field[];
  /** The name of the entry at a place in the same file. */
  nameEntry(place: SourceLocation): string | undefined;
  /** The name of the entry with this id in another list of the same edition. */
  nameById(list: "speakers" | "schedule", id: string): string | undefined;
}

function findKind(file: string): FileKind | undefined {
  const name = baseName(file).replace(/\.json$/, "");
  return file.endsWith(".json") && Object.hasOwn(ALL_SCHEMAS, name) ? (name as FileKind) : undefined;
}

const FOLDER_NAMES: Record<string, string> = { gallery: "the gallery", files: "Files", news: "News" };

export function createVocabulary(surroundings: Surroundings): Vocabulary & Surroundings {
  const quoteEntry = (other: SourceLocation): string => {
    const name = surroundings.nameEntry(other);
    return name ? quote(name) : "another entry";
  };
  return {
    ...surroundings,
    field(key, file) {
      const kind = file && findKind(file);
      const fields = kind ? listNestedFields(describeKind(kind)) : surroundings.nearFields;
      return quote(fields.find((field) => field.key === key)?.label ?? makeLabel(key));
    },
    file(path) {
      const kind = findKind(path);
      return kind ? getFileLabel(kind) : (FOLDER_NAMES[path.split("/").at(-2) ?? ""] ?? "the site's files");
    },
    entry: quoteEntry,
    place: (other) => `in ${quoteEntry(other)}`,
  };
}

/** The problems for which the editor needs other sentences, and not only other names. */
export const EDITOR_WORDING: Overrides<Vocabulary & Surroundings> = {
  "missing-value": (_, __, [message]) => [message, "Fill it in."],
  "schedule-needs-field": (_, __, [message]) => [message, "Fill it in."],
  "unknown-speaker": ({ id, guess }, say) => [
    `One of its speakers, ${quote(say.nameById("speakers", id) ?? id)}, is not in the list of speakers.`,
    didYouMean(
      guess && (say.nameById("speakers", guess) ?? guess),
      "Take them off this session, or add them to Speakers.",
    ),
  ],
  "speaker-twice": ({ id }, say, [, fix]) => [
    `${quote(say.nameById("speakers", id) ?? id)} is among its speakers twice.`,
    fix,
  ],
  "unknown-session": ({ id }, say) => [
    `Its session, ${quote(say.nameById("schedule", id) ?? id)}, is not in the schedule.`,
    "Choose another session, or none.",
  ],
  "paper-in-break": ({ id }, say) => [
    `Its session, ${quote(say.nameById("schedule", id) ?? id)}, is a break.`,
    "Choose another session.",
  ],
  "outside-session": ({ start, id, from, until }, say, [, fix]) => [
    `It starts at ${start}, but ${quote(say.nameById("schedule", id) ?? id)} runs from ${from} to ${until}.`,
    fix,
  ],
  overlap: ({ other, room, speaker }, say, [, fix]) => {
    const cause = room
      ? ` in the room ${quote(room)}`
      : speaker
        ? `, and ${say.nameById("speakers", speaker) ?? speaker} speaks in both`
        : "";
    return [`It overlaps ${say.entry(other, "one")}${cause}.`, fix];
  },
  "outside-days": ({ dayBefore }, say, [message]) => [
    message,
    `Correct it, or add the day under Edition.${dayBefore ? ` For a session after midnight, set ${say.field("day")} to ${dayBefore}.` : ""}`,
  ],
  "time-without-zone": (_, __, [message]) => [message, "Choose the time zone under Edition."],
  "no-current-edition": ({ year, years }) => [
    `The current edition is ${year}, but there is no edition of ${year}.`,
    years.length > 0
      ? `Make ${joinWords(years.map(String), "or")} current, or start ${year}, under Editions.`
      : "Start afresh with Make it yours.",
  ],
  "edition-exists": (_, __, [message]) => [message, "Choose it in the bar to edit it, or give another year."],
  "no-edition-to-copy": (_, __, [message]) => [
    message,
    "Bring one back under History, or start afresh with Make it yours.",
  ],
  "no-event-file": ({ year }) => [
    `The edition of ${year} has no name.`,
    "Give it one under Edition, or remove it under Editions.",
  ],
  "language-not-listed": ({ name, isMain }) =>
    isMain
      ? [
          `${name} is the site's main language, so this translation is not published.`,
          "Remove it under Files, as text.",
        ]
      : [
          `This is in ${name}, in which the site is not published now.`,
          `To publish it, add ${name} under Translations.`,
        ],
  "translation-without-page": () => [
    "The page that this translates is gone, so it is not published.",
    "Bring the page back under History, or remove this translation.",
  ],
  "outdated-translation": () => [
    "The page has changed since it was translated, so it shows in the main language.",
    "Bring its translation up to date under Translations.",
  ],
  "displaced-language": (_, __, [message]) => [message, "To free the address, give that page another."],
  "unlinked-page": (_, __, [message]) => [message, "Add it to the menu, or link to it from another page."],
  "maths-off": (_, say, [message]) => [
    message,
    `Switch ${say.field("maths", "site.json")} on or off under Whole site.`,
  ],
  "export-as-schedule": (_, __, [message]) => [message, "Remove it here, and use it under Import."],
  sheet: (_, __, [message]) => [message, "Use it under Import, and then remove it under Files."],
  "unread-file": (_, __, [message]) => [
    message,
    "Remove it. To offer it as a download, add it again under Files.",
  ],
  "photo-in-files": (_, __, [message]) => [message, "Remove it, and add it under Photos or in a form."],
  "post-waiting": ({ date }) => [`This post waits until ${date}.`, "To publish it now, change its date."],
  "page-without-title": () => ["This page has no title.", "Give it one."],
  "address-taken": ({ path }) => [`Another page has the address ${path}.`, "Give this one another address."],
  "displaced-page": ({ movedTo }, _, [message]) => [
    message,
    `${movedTo ? `Link to ${movedTo}, or give` : "Give"} this page another address.`,
  ],
  "bad-page-name": () => [
    'An address may have only letters, digits, "-", "_" and "/".',
    "Give this page another address.",
  ],
  "image-elsewhere": (_, __, [message]) => [message, "Download the picture, and add it here."],
  "missing-file": ({ kind, named }) => [
    `The ${kind} ${quote(baseName(named))} is missing.`,
    "Add it again, or choose another.",
  ],
};

/** The words of a hint that tell nothing, such as those of "The person's name." besides the label "Name". */
const FILLER = /\b(the|a|an|its|their|of|\w+'s)\b/gi;

/** A field's hint, for a form. It is written for the field reference too, where it may name files or repeat the label. */
export function wordHint({ hint = "", label }: Field): string {
  const words =
    hint
      .replace(FILLER, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length < 2 || words.every((word) => label.toLowerCase().includes(word))) return "";
  return hint
    .replace(/, by its id\.| or with an offset\./, ".")
    .replace(/(?:[\w-]+\/)*\w+\.json\b/g, (file) => {
      const kind = findKind(file);
      return kind ? getFileLabel(kind) : file;
    });
}
