import type { ListName } from "../../content/lists";
import { joinWords, quote } from "../../content/wording";
import { toTextKey } from "../../lib/text/strings";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { createYesNoDoubt, ImportError } from "../import-error";
import type { Job } from "../job";
import { getSheetRules, listFieldKeys } from "../lists";
import type { ListEntry, MatchingRules } from "../lists/types";
import type { Origin, PlainObject } from "../types";
import { idMaker } from "../values/ids";
import { askToAddAgain, LastImport } from "./last-import";
import { match } from "./match";
import { type Incoming, joinRepeats, WITHOUT_IDS } from "./repeats";
import { dropUndefined, type ListChange, type Row, startListChange, type WithheldRow } from "./types";

function noteRepeats<T>(
  { origin, fields, rows }: Incoming<T>,
  rules: MatchingRules<T>,
  problems: Findings,
): void {
  for (const repeat of rows.slice(1)) {
    const message = `It repeats ${origin.where.toLowerCase()} (${quote(rules.title(fields))}): one entry is made, and the later values count.`;
    problems.note(message, "", repeat.origin);
  }
}

function reportUnsure<T extends ListEntry>(
  { origin, fields }: Row<T>,
  candidates: readonly T[],
  rules: MatchingRules<T>,
  problems: Findings,
): void {
  const ids = joinWords(
    candidates.slice(0, 10).map(({ id = "" }) => quote(id)),
    "or",
  );
  const rivalry = candidates.length === 1 ? ", and so could another row" : "";
  const fix =
    fields.sourceId === undefined
      ? 'Add an "ID" column that gives this row the id that you mean, or a new one; or remove the old entries first.'
      : `Add "sourceId": ${quote(fields.sourceId)} to the entry that it is, or remove the old entries first.`;
  problems.refuse(
    { message: `${quote(rules.title(fields))} is ambiguous: it could be the entry ${ids}${rivalry}.`, fix },
    origin,
  );
}

/** Warns when a new entry has the same name as another, in case they are the same person after all. */
function noteNamesakes<T extends ListEntry>(
  added: readonly Row<T>[],
  lacking: readonly T[],
  rules: MatchingRules<T>,
  problems: Findings,
): void {
  const { distinct, repeat, title } = rules;
  if (!distinct) return;
  const seen = new Set(lacking.filter(distinct).map(repeat));
  for (const { origin, fields } of added.filter((row) => row.fields.sourceId === undefined)) {
    if (seen.has(repeat(fields))) {
      problems.note(
        `${quote(title(fields))} is added beside a namesake whose details differ.`,
        "If the two are one, spell their details alike.",
        origin,
      );
    }
    seen.add(repeat(fields));
  }
}

export interface MergeOptions<T> {
  name: ListName;
  rules: MatchingRules<T>;
  /** Removes the entries that are not in the file, except those for which `isSpared` is true. */
  replace?: boolean;
  isSpared?: (entry: T) => boolean;
  /** Repeated rows are normal and get no note, as when a speaker comes up once for each of their talks. */
  expectRepeats?: boolean;
  /** The file only adds details to existing entries, so it does not replace the placeholders. */
  onlyUpdates?: boolean;
  withheld?: readonly WithheldRow<T>[];
}

export const getMergeOptions = <T extends ListEntry>(
  name: ListName,
  { options }: Job,
  zone = "UTC",
): MergeOptions<T> => ({
  name,
  rules: getSheetRules(name).matching(zone) as MatchingRules<T>,
  replace: options.replace,
});

type Links = { label: string; url: string }[];

/**
 * Merges a file's links into an entry's. Links that were added by hand stay, and a link with the same label gets the
 * new address.
 */
function mergeLinks(old: Links, given: Links): Links {
  const fresh = given.filter(({ url }) => !old.some((link) => link.url === url));
  const kept = old.map((link) => {
    const at = given.some(({ url }) => url === link.url)
      ? -1
      : fresh.findIndex(({ label }) => label === link.label);
    return (at >= 0 && fresh.splice(at, 1)[0]) || link;
  });
  return [...kept, ...fresh];
}

/**
 * Finds the placeholder that each new row replaces. The new entry takes over its id, so references to it keep working.
 */
function findReplacedPlaceholders<T extends ListEntry>(
  rows: readonly Row<T>[],
  standIns: readonly T[],
  rules: MatchingRules<T>,
): Map<Row<T>, T> {
  if (!rules.isLinkedTo) return new Map();
  const { matches } = match(rows, standIns, []);
  const taken = new Set(matches.values());
  const byTitle = match(
    rows.filter((row) => row.fields.id === undefined && !matches.has(row)),
    standIns.filter((entry) => !taken.has(entry)),
    [{ key: (entry) => toTextKey(rules.title(entry)) }],
  );
  return new Map([...matches, ...byTitle.matches]);
}

function updateEntry<T extends ListEntry>(
  old: T,
  row: Row<T>,
  rules: MatchingRules<T>,
  last: LastImport<T>,
  problems: Findings,
): T {
  if ((row.fields.id ?? old.id) === old.id && !last.recall([row]).size && rules.isOther?.(row.fields, old)) {
    const message = `The id ${quote(old.id ?? "")} is that of ${quote(rules.title(old))}, which has nothing in common with this row.`;
    problems.refuse(
      new ImportError(message, "If it is another, let it get a new id.", WITHOUT_IDS),
      row.origin,
    );
  }
  const kept = last.listFieldsToKeep(old, row, problems);
  if (kept.includes("start")) kept.push("day");
  const fields = Object.fromEntries(
    Object.entries(row.fields).filter(([key]) => !kept.includes(key)),
  ) as Partial<T>;
  const entry: T = { ...old, ...fields, id: old.id };
  const [oldLinks, links] = [old, fields].map((each) => (each as { links?: Links }).links);
  if (oldLinks && links) Object.assign(entry, { links: mergeLinks(oldLinks, links) });
  for (const field of row.clears ?? []) Reflect.deleteProperty(entry, field);
  const keptValues = Object.fromEntries(kept.map((key) => [key, (old as PlainObject)[key]]));
  return dropUndefined({ ...(rules.adjust?.(entry, old, fields) ?? entry), ...keptValues });
}

/** Makes a search for the `entries` that have a row's name or title, or had it in the last import. */
function createNamesakeSearch<T extends ListEntry>(
  entries: readonly T[],
  { title }: MatchingRules<T>,
  last: LastImport<T>,
): (row: Row<T>) => T[] {
  const byTitle = groupBy(entries, (entry) => toTextKey(title(entry)) || undefined);
  const findByOldTitle = last.createTitleSearch(entries);
  return (row) => byTitle.get(toTextKey(title(row.fields))) ?? findByOldTitle(row);
}

/** Finds the entry of each row. A row whose entry someone has removed is left out, unless the user wants it back. */
function matchRows<T extends ListEntry>(
  incoming: readonly Incoming<T>[],
  entries: readonly T[],
  { rules, replace, expectRepeats }: MergeOptions<T>,
  last: LastImport<T>,
  problems: Findings,
): { rows: Incoming<T>[]; matches: Map<Row<T>, T> } {
  const ids = new Set(
    entries.flatMap(({ id, sourceId }) => [id?.toLowerCase() ?? [], sourceId ?? []].flat()),
  );
  const hasKnownId = ({ fields }: Row<T>): boolean =>
    ids.has(fields.sourceId ?? fields.id?.toLowerCase() ?? "");
  const recalled = last.recall(incoming.filter((row) => !hasKnownId(row)));
  const rows = incoming.filter((row) => {
    const earlier = recalled.get(row);
    if (!earlier || earlier.entry) return true;
    const comesBack = askToAddAgain(problems, row.origin, rules.title(row.fields), earlier.hasChanged);
    if (comesBack) last.forget(row);
    return comesBack;
  });
  const known = new Map(
    [...recalled].flatMap(([row, { entry, isGuess }]) => (entry && !isGuess ? [[row, entry]] : [])),
  );
  const steps = rules.steps.filter(({ isGuess }) => !isGuess || !expectRepeats);
  const { matches, unsure } = match(rows, entries, steps, known, replace);

  const free = new Set(entries);
  for (const entry of matches.values()) free.delete(entry);
  for (const [row, { entry }] of recalled)
    if (entry && !matches.has(row) && free.delete(entry)) matches.set(row, entry);
  // Bad rows have been left out, which can make a good row look ambiguous. A row with an id of its own is simply new.
  for (const [row, candidates] of problems.hasErrors ? [] : unsure)
    if (row.fields.id === undefined && !matches.has(row)) reportUnsure(row, candidates, rules, problems);
  return { rows, matches };
}

/**
 * Asks about each new row that has the name of an entry which the file lacks, as when "KTH" has been corrected to
 * "KTH Royal Institute of Technology". A correction is assumed if the file is plainly a new version of the list.
 */
function askAboutCorrections<T extends ListEntry>(
  newRows: readonly Row<T>[],
  lacking: readonly T[],
  isNewVersion: boolean,
  rules: MatchingRules<T>,
  last: LastImport<T>,
  problems: Findings,
): [Row<T>, T][] {
  const findNamesakes = createNamesakeSearch(lacking, rules, last);
  const withoutIds = newRows.filter(({ fields }) => (fields.id ?? fields.sourceId) === undefined);
  return [...groupBy(withoutIds, ({ fields }) => toTextKey(rules.title(fields))).values()].flatMap(
    ([row, otherRow]) => {
      const [entry, otherEntry] = row && !otherRow ? findNamesakes(row) : [];
      if (!row || !entry || otherEntry) return [];
      const doubt = createYesNoDoubt(
        "same",
        `${rules.repeat(row.fields)}\n${rules.distinct?.(row.fields)}`,
        `Is ${quote(rules.title(row.fields))} new, or a correction of the entry ${quote(rules.title(entry))}, whose details differ?`,
        ["correction", "It is a correction"],
        ["new", "It is new"],
        isNewVersion,
      );
      return problems.settle(doubt, row.origin, rules.title(row.fields)) ? [[row, entry]] : [];
    },
  );
}

/** Finds the published entries whose rows now say that they must not be published. It asks where that is not certain. */
function findWithdrawn<T extends ListEntry>(
  lacking: readonly T[],
  { rules, withheld = [] }: MergeOptions<T>,
  last: LastImport<T>,
  problems: Findings,
): Map<T, Origin> {
  const withdrawn = new Map<T, Origin>();
  if (lacking.length === 0) return withdrawn;
  const recalled = last.recall(withheld);
  const known = new Map<Row<T>, T>();
  for (const row of withheld) {
    const entry = row.entry ?? (recalled.get(row)?.isGuess ? undefined : recalled.get(row)?.entry);
    if (entry) known.set(row, entry);
  }
  const { matches } = match(
    withheld,
    lacking,
    rules.steps.filter(({ isGuess }) => !isGuess),
    known,
  );
  const matched = new Set(matches.values());
  const findNamesakes = createNamesakeSearch(
    lacking.filter((entry) => !matched.has(entry)),
    rules,
    last,
  );
  for (const row of withheld) {
    const { fields, origin, reason } = row;
    const found = matches.get(row);
    // Each track may number its papers from 1, so a rejected paper can have the number of an accepted one.
    if (found && !known.has(row) && rules.isOther?.(fields, found)) continue;
    const isSameEntry =
      found !== undefined && (fields.id ?? found.id)?.toLowerCase() === found.id?.toLowerCase();
    const isCertain = isSameEntry && (reason === "no" || (reason === "undecided" && last.hasImported(found)));
    for (const entry of found ? [found] : findNamesakes(row)) {
      const title = rules.title(entry);
      const doubt = createYesNoDoubt(
        "listed",
        title,
        `${quote(title)} is on the site, but this row has no yes to being published. Should the entry be removed?`,
        ["remove", "Yes, remove it"],
        ["keep", "No, keep it"],
        "waits",
      );
      if (isCertain || problems.settle(doubt.saveOnly("keep"), origin, title)) withdrawn.set(entry, origin);
    }
  }
  return withdrawn;
}

/** Works out what the rows do to a list. The existing entries are not modified. */
export function mergeList<T extends ListEntry>(
  existing: readonly T[],
  allRows: readonly Row<T>[],
  options: MergeOptions<T>,
  { problems, memory, isDownload }: Job,
): ListChange<T> {
  const { name, rules, replace, isSpared, expectRepeats, onlyUpdates } = options;
  const isPlaceholder = (entry: T): boolean => Boolean(entry.sample) && !onlyUpdates && !isDownload;
  const real = existing.filter((entry) => !isPlaceholder(entry));
  const last = new LastImport(name, existing, rules, memory);
  const change = startListChange(existing);
  const newVersions = new Map<T, T>();
  for (const row of allRows) {
    if (!row.entry) continue;
    const entry = dropUndefined({ ...row.entry, ...row.fields, id: row.entry.id });
    newVersions.set(row.entry, entry);
    change.entryByRow.set(row, entry);
  }

  const incoming = joinRepeats(
    allRows.filter(({ entry }) => !entry),
    rules,
    problems,
  );
  const candidates = real.filter((entry) => !newVersions.has(entry));
  const { rows, matches } = matchRows(incoming, candidates, options, last, problems);
  const matched = new Set(matches.values());
  change.withdrawn = findWithdrawn(
    candidates.filter((entry) => !matched.has(entry)),
    options,
    last,
    problems,
  );
  const lacking = candidates.filter((entry) => !matched.has(entry) && !change.withdrawn.has(entry));
  if (!expectRepeats && !problems.hasErrors) {
    const isNewVersion = Boolean(replace) || lacking.length * 2 <= real.length;
    const newRows = rows.filter((row) => !matches.has(row));
    for (const [row, entry] of askAboutCorrections(newRows, lacking, isNewVersion, rules, last, problems))
      matches.set(row, entry);
  }

  const unmatched = rows.filter((row) => !matches.has(row));
  const placeholders = findReplacedPlaceholders(unmatched, existing.filter(isPlaceholder), rules);
  const idHolders: ListEntry[] = [...(rules.isLinkedTo ? existing : real), ...rows.map((row) => row.fields)];
  const makeId = idMaker(
    rules,
    idHolders.flatMap(({ id, formerIds = [] }) => [id ?? [], formerIds].flat()),
  );
  const fieldOrder = listFieldKeys(name);
  function createEntry({ fields }: Row<T>, placeholder: T | undefined): T {
    const values: PlainObject = {
      ...fields,
      id: placeholder?.id ?? fields.id ?? makeId?.(rules.title(fields)),
    };
    return dropUndefined(Object.fromEntries(fieldOrder.map((key) => [key, values[key]]))) as unknown as T;
  }

  for (const row of rows) {
    if (!expectRepeats) noteRepeats(row, rules, problems);
    const [old, placeholder] = [matches.get(row), placeholders.get(row)];
    const entry = old ? updateEntry(old, row, rules, last, problems) : createEntry(row, placeholder);
    if (!old) last.noteNewEntry(placeholder ?? entry, row);
    const replaced = old ?? placeholder;
    if (replaced) newVersions.set(replaced, entry);
    else change.added.push(entry);
    for (const source of row.rows) change.entryByRow.set(source, entry);
  }
  const isRemoved = (entry: T): boolean =>
    isPlaceholder(entry) || change.withdrawn.has(entry) || (Boolean(replace) && !isSpared?.(entry));
  change.after = existing.map((entry) => newVersions.get(entry) ?? (isRemoved(entry) ? undefined : entry));
  change.lacking = replace || onlyUpdates ? [] : lacking.filter((entry) => !newVersions.has(entry));
  change.remember = () => last.save(change);
  noteNamesakes(unmatched, change.lacking, rules, problems);
  return change;
}
