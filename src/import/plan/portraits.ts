import { addFiles, type Edit } from "../../changes/edits";
import type { ListEntry } from "../lists/types";
import { byAffiliation, byName } from "../lists/keys";
import { baseName, isSampleImage, naturalOrder } from "../../content/read/file-names";
import { count, joinWords, quote, getErrorMessage } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import { isWebAddress } from "../../lib/addresses/links";
import type { Job } from "../job";
import { listEntriesAfter, type ListChange } from "../merge/types";
import type { Origin, Portrait } from "../types";
import { slugify } from "../values/ids";
import anyAscii from "any-ascii";

export interface Person {
  id?: string;
  name: string;
}

const LONGEST_NAME = 6;

const splitIntoWords = (text: string): string[] =>
  anyAscii(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .toLowerCase()
    .replace(/['`]/g, "")
    .split(/[^a-z]+/)
    .filter((word) => word && !/^(?:dr|prof|professor)$/.test(word));

/** A key that ignores the order of words, so that "Ada Example" matches "Example_Ada". */
const makeNameKey = (words: readonly string[]): string => words.toSorted().join(" ");

/**
 * Makes a search for the people that a photo's file name may refer to. It matches an id, or a whole name anywhere in
 * it, as in "IMG_2041 - Ada Example.jpg". The longest name wins.
 */
function createPeopleSearch<T extends Person>(people: readonly T[]): (fileName: string) => T[] {
  const byName = groupBy(people, ({ name }) => makeNameKey(splitIntoWords(name)) || undefined);
  const byJoinedName = groupBy(people, ({ name }) => splitIntoWords(name).join("") || undefined);
  const byId = groupBy(people, ({ id }) => id?.toLowerCase());
  return (fileName) => {
    const stem = baseName(fileName).replace(/\.[^.]*$/, "");
    const named = byId.get(stem.toLowerCase());
    if (named) return named;
    const words = splitIntoWords(stem);
    const parts = stem.split(" - ").map(splitIntoWords);
    for (let length = Math.min(words.length, LONGEST_NAME); length > 1; length--) {
      const runs = words.slice(length - 1).map((_, at) => makeNameKey(words.slice(at, at + length)));
      const found = [...new Set(runs)].flatMap((key) => byName.get(key) ?? []);
      if (found.length > 0) return found;
    }
    // A name of one word must be all of the file's name, or all that follows the dash.
    return parts.flatMap((part) => byJoinedName.get(part.join("")) ?? []);
  };
}

type Pictured = Person & { affiliation?: string; photo?: string };

interface Named {
  origin: Origin;
  portrait: string;
}

/** Matches the files of `--photos` to people. A file that matches nobody, or several people, gets a note. */
function placeFiles(
  people: readonly Pictured[],
  named: ReadonlyMap<Pictured, Named>,
  { portraits, problems }: Job,
): Map<Pictured, () => Promise<Portrait>> {
  const find = createPeopleSearch(people);
  const byCell = groupBy(
    people,
    (person) => baseName(named.get(person)?.portrait ?? "").toLowerCase() || undefined,
  );
  const sources = new Map<Pictured, () => Promise<Portrait>>();
  for (const { name, read } of portraits?.files?.toSorted((a, b) => naturalOrder(a.name, b.name)) ?? []) {
    const found = byCell.get(baseName(name).toLowerCase()) ?? find(name);
    // One person may have two seats on a committee.
    const isOne =
      new Set(found.map((person) => `${person.id} ${byName(person)} ${byAffiliation(person)}`)).size === 1;
    const [first] = found;
    const why = !first
      ? "it names nobody in the list"
      : !isOne
        ? `it could be of ${joinWords(
            found.slice(0, 3).map((person) => quote(person.id ?? person.name)),
            "or",
          )}`
        : sources.has(first) && `${quote(first.name)} has another`;
    if (why)
      problems.note(
        `The photo ${quote(name)} is not placed: ${why}.`,
        "Name it like the person, or like their id.",
      );
    else for (const person of found) sources.set(person, read);
  }
  return sources;
}

/** Stores a portrait under its person's name. A file that is there already is used again or left alone, never replaced. */
async function storePortrait(
  { id, name }: Person,
  { bytes, extension }: Portrait,
  written: Map<string, Uint8Array>,
  { edition }: Job,
): Promise<string> {
  const slug = slugify(id ?? name) || "portrait";
  for (let copy = 1; ; copy++) {
    const photo = `people/${isSampleImage(slug) ? "portrait-" : ""}${slug}${copy > 1 ? `-${copy}` : ""}.${extension}`;
    const file = `${edition.year}/${photo}`;
    const there = written.get(file) ?? (await edition.store.bytes(file));
    if (!there) written.set(file, bytes);
    if (!there || (there.length === bytes.length && there.every((byte, at) => byte === bytes[at])))
      return photo;
  }
}

/** Gives people their portraits, from a folder or from the addresses in the file, and returns the files to write. */
export async function addPortraits(list: ListChange<ListEntry>, job: Job): Promise<Edit[]> {
  const { portraits, problems } = job;
  const people = listEntriesAfter(list) as Pictured[];
  const named = new Map<Pictured, Named>();
  for (const [{ origin, portrait }, entry] of list.entryByRow)
    if (portrait) named.set(entry as Pictured, { origin, portrait });
  const sources = placeFiles(people, named, job);

  const wanted = [...named].filter(
    ([person]) => !sources.has(person) && (!person.photo || isSampleImage(person.photo)),
  );
  const online = wanted.filter(([, { portrait }]) => isWebAddress(portrait));
  for (const [, { origin, portrait }] of wanted.filter(([, each]) => !isWebAddress(each.portrait))) {
    problems.note(
      `The photo ${quote(portrait)} is left out, since it is no file in the edition's folder.`,
      { to: "bring it", use: "photos" },
      origin,
    );
  }
  const downloads = portraits?.download?.(online.map(([, { portrait }]) => portrait));
  online.forEach(
    ([person], at) => downloads?.[at] && sources.set(person, () => downloads[at] as Promise<Portrait>),
  );
  if (!downloads && online.length > 0) {
    problems.note(`The file links to ${count(online.length, "photo")}, which this run does not download.`, {
      to: "bring them",
      use: "fetchPhotos",
    });
  }

  const written = new Map<string, Uint8Array>();
  const before = new Set<unknown>(list.before);
  for (const [person, read] of sources) {
    try {
      const photo = await storePortrait(person, await read(), written, job);
      // If no row changed this entry, it is still the original object, so it is copied instead of modified.
      if (before.has(person)) list.after[list.after.indexOf(person)] = { ...person, photo } as ListEntry;
      else person.photo = photo;
    } catch (error) {
      problems.note(`The photo of ${quote(person.name)} is left out.`, getErrorMessage(error));
    }
  }
  return addFiles(Object.fromEntries(written));
}
