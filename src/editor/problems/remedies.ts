// Turns the remedies that problems carry into edits, which the editor offers as buttons.
import type { Edit } from "../../changes/edits";
import { type EntryValue, type FieldValue, isEntry } from "../../changes/values";
import type { ContentFolder } from "../../content/folder";
import { allLists } from "../../content/lists";
import type { Problem, Remedy } from "../../content/problem";
import { identify } from "../../content/read/json-file";
import { getValue, parseFieldPath, setValue } from "../../content/read/json-path";
import { count, joinWords, quote } from "../../content/wording";
import { decodeFile } from "../../changes/store";
import { formatMoment, readInstant } from "../../lib/time/moment";
import { groupBy } from "../../lib/util/group-by";
import { splitPage } from "../../content/markdown-pages/page-text";
import { locateInForms, readFile } from "./shown-problems";

export interface Offer {
  /** What the editor is asked, where the problems have stopped a save. */
  question: string;
  button: string;
  /** The line of history, where the remedy is a save of its own. */
  message: string;
  edits: Edit[];
}

/** The content with the problems in it, and the content before the change that brought them. */
interface Versions {
  folder: ContentFolder;
  before: ContentFolder;
}

const MOST_NAMED = 5;

const nameSome = (names: readonly string[]): string =>
  joinWords(
    [...new Set(names)].length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), "others"]
      : [...new Set(names)],
  );

/** An edit of a file, made by changing a copy of its value. */
function editFile(folder: ContentFolder, file: string, change: (copy: FieldValue) => FieldValue): Edit {
  const base = readFile(folder, file)?.value;
  return { kind: "json", file, base, wanted: change(structuredClone(base)) };
}

function dropGaps(value: FieldValue): FieldValue {
  if (Array.isArray(value))
    return value.some((item) => item !== undefined)
      ? value.filter((item) => item !== undefined).map(dropGaps)
      : undefined;
  return isEntry(value)
    ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, dropGaps(part)]))
    : value;
}

function offerRemoval(problems: readonly Problem[], { folder, before }: Versions): Offer {
  const edits = [...groupBy(problems, ({ file }) => file)].map(([file, inFile]) =>
    editFile(folder, file, (copy) => {
      for (const { field } of inFile) {
        const path = parseFieldPath(field);
        // A paper's presentation is nothing without its session, so it goes whole.
        setValue(copy, path.includes("presentations") ? path.slice(0, -1) : path, undefined);
      }
      return dropGaps(copy);
    }),
  );
  const holders = problems.map((problem) => {
    const { topic, title } = locateInForms(folder, problem).entry ?? {};
    return quote(String(topic ?? title));
  });
  const isSeveral = new Set(holders).size > 1;
  if (problems[0]?.code !== "unknown-speaker")
    return {
      question: `${nameSome(holders)} ${isSeveral ? "are" : "is"} presented in this session. Leave ${isSeveral ? "them" : "it"} without a session?`,
      button: isSeveral ? "Take the papers out" : "Take the paper out",
      message: `Took ${nameSome(holders)} out of a missing session`,
      edits,
    };
  const people = problems.map(({ file, field }) => {
    const id = getValue(readFile(folder, file)?.value, parseFieldPath(field));
    const speakers = (readFile(before, file.replace("schedule", "speakers"))?.value ?? []) as EntryValue[];
    return String(speakers.find((speaker) => speaker.id === id)?.name ?? id);
  });
  const talks = isSeveral ? "those talks" : "that talk";
  return {
    question: `${nameSome(people)} ${new Set(people).size > 1 ? "give" : "gives"} ${nameSome(holders)}. Take them off ${talks} too?`,
    button: `Take them off ${talks}`,
    message: `Took ${nameSome(people)} off ${nameSome(holders)}`,
    edits,
  };
}

/** Only a change that has moved the days says where the sessions belong: each old day goes to its new counterpart. */
function offerMove([first]: readonly Problem[], { folder, before }: Versions): Offer | undefined {
  const year = identify(first?.file ?? "")?.year;
  const [old, event] = [before, folder].map(
    (each) => (readFile(each, `${year}/event.json`)?.value ?? {}) as EntryValue,
  );
  const [from, to] = [old?.days ?? [], event?.days ?? []] as [string[], string[]];
  if (from.length === 0 || to.length < from.length || String(from) === String(to)) return undefined;
  const zone = String(event?.timeZone ?? "UTC");

  function moveTime(start: FieldValue, day: string): FieldValue {
    const instant = readInstant(String(start), zone);
    const distance = Date.parse(to[from.indexOf(day)] ?? day) - Date.parse(day);
    if (instant === undefined || !distance) return start;
    // The move is made on the wall clock, so that a talk at ten stays at ten across a change of the clocks.
    return formatMoment((readInstant(formatMoment(instant, zone), "UTC") ?? 0) + distance, "UTC");
  }
  const days = new Map<FieldValue, string>();
  const sessions = editFile(folder, `${year}/schedule.json`, (copy) =>
    (copy as EntryValue[]).map((session) => {
      const day = String(
        session.day ?? formatMoment(readInstant(String(session.start), zone) ?? 0, zone).slice(0, 10),
      );
      days.set(session.id, day);
      return {
        ...session,
        start: moveTime(session.start, day),
        day: session.day && (to[from.indexOf(day)] ?? day),
      };
    }),
  );
  const papers = editFile(folder, `${year}/papers.json`, (copy) => {
    for (const paper of (copy ?? []) as EntryValue[])
      for (const each of (paper.presentations ?? []) as EntryValue[])
        each.start &&= moveTime(each.start, days.get(each.session) ?? "");
    return copy;
  });
  return {
    question: `The schedule has ${count(days.size, "session")} on the old days. Move them with the days, at the same times?`,
    button: "Move the sessions",
    message: `Moved the sessions of ${year} with its days`,
    edits: [sessions, papers],
  };
}

function offerMenuEntry({ file }: Problem, path: string, { folder }: Versions): Offer {
  const text = file.endsWith(".md") ? decodeFile(folder.read(file) ?? new Uint8Array()) : "";
  const list = allLists().find(([name]) => name === identify(file)?.kind)?.[1];
  const label = String(splitPage(text).title ?? list?.label ?? path.replaceAll("/", ""));
  const edit = editFile(folder, "site.json", (site) => {
    const { navigation = [], ...rest } = site as EntryValue;
    return { ...rest, navigation: [...(navigation as FieldValue[]), { label, to: path }] };
  });
  return {
    question: `Add ${quote(label)} to the menu?`,
    button: "Add it to the menu",
    message: `Added '${label}' to the menu`,
    edits: [edit],
  };
}

/** The one change that solves all of these problems, if they share a remedy and it can be worked out. */
export function findOffer(
  problems: readonly Problem[],
  folder: ContentFolder,
  before = folder,
): Offer | undefined {
  const [first] = problems;
  const remedy: Remedy | undefined = first?.remedies[0];
  if (!first || !remedy || problems.some(({ code }) => code !== first.code)) return undefined;
  const versions = { folder, before };
  switch (remedy.kind) {
    case "remove-value":
      return offerRemoval(problems, versions);
    case "move-sessions":
      return offerMove(problems, versions);
    case "add-to-menu":
      return problems.length === 1 ? offerMenuEntry(first, remedy.path, versions) : undefined;
  }
}
