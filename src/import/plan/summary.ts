import type { ListEntry } from "../lists/types";
import type { Session, Speaker } from "../../content/model";
import { MINUTE } from "../../lib/time/dates";
import { formatMoment, parseMoment, readInstant } from "../../lib/time/moment";
import { groupBy } from "../../lib/util/group-by";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { dropUndefined, listEntriesAfter, type ListChange } from "../merge/types";
import { isSame } from "../../changes/values";
import { isPlainObject, type ListReport, type PlainObject } from "../types";
import { getZoneOffset, zoneName } from "../values/moment";
import { cut, oneLine } from "../values/text";
import { openListChange, type Plan } from "./plan";
import type { FileChange } from "../../content/folder";
import type { ListName } from "../../content/lists";

const PREVIEWED = 5;

const formatValue = (value: unknown): string => cut(JSON.stringify(value) ?? "nothing");

/** Describes each field that differs, like `room: "A" → "B"`. */
function describeDifferences(before: object, after: object, prefix = ""): string[] {
  const [old, now] = [before as PlainObject, after as PlainObject];
  return [...new Set([...Object.keys(old), ...Object.keys(now)])].flatMap((key) => {
    const [from, to] = [old[key], now[key]];
    if (isSame(from, to)) return [];
    return isPlainObject(from) && isPlainObject(to)
      ? describeDifferences(from, to, `${key}.`)
      : [`${prefix}${key}: ${formatValue(from)} → ${formatValue(to)}`];
  });
}

function buildListReport(name: ListName, list: ListChange<ListEntry>, file: string): ListReport {
  const { title } = getSheetRules(name).matching("UTC");
  function label(entry: ListEntry): string {
    const { id, role, group, tier, period } = entry as Record<string, string | undefined>;
    const detail = id ?? role ?? group ?? tier ?? period;
    return `${oneLine(title(entry))}${detail ? ` (${detail})` : ""}${entry.sample ? ", a placeholder" : ""}`;
  }
  const { before, after, added, lacking } = list;
  const removed = before.filter((_, at) => !after[at]).map(label);
  const changed = before.flatMap((entry, at) => {
    const fields = describeDifferences(entry, after[at] ?? entry);
    return fields.length > 0 ? `${label(entry)}: ${fields.join("; ")}` : [];
  });
  return {
    file,
    added: added.map(label),
    changed,
    removed,
    kept: lacking.map(label),
    unchanged: before.length - removed.length - changed.length,
  };
}

/** Reports on each file that changes, and last on the list that the imported file is about, even if it is unchanged. */
export function buildListReports(
  { name, event }: Plan,
  changes: readonly FileChange[],
  job: Job,
): ListReport[] {
  const { edition, lists } = job;
  const { file, value } = edition.read("event");
  const changed = event ? describeDifferences(value, event) : [];
  const others = [...lists].filter(
    ([other]) => other !== name && changes.some((change) => change.file === edition.read(other).file),
  );
  return [
    ...(changed.length > 0 ? [{ file, added: [], changed, removed: [], kept: [], unchanged: 0 }] : []),
    ...[...others, [name, openListChange(name, job)] as const].map(([each, list]) =>
      buildListReport(each, list, edition.read(each).file),
    ),
  ];
}

const describeZone = (instant: number, zone: string): string =>
  `${zone} (${zoneName(getZoneOffset(zone, instant))})`;

function formatSession(
  { start, minutes, topic, speakers = [], kind, room, track, status }: Session,
  zone: string,
  names: ReadonlyMap<string, string>,
): string {
  const instant = readInstant(start, zone) ?? 0;
  const time = `${formatMoment(instant, zone)}–${formatMoment(instant + minutes * MINUTE, zone).slice(11)} ${describeZone(instant, zone)}`;
  return [time, cut(topic, 100), speakers.map((id) => names.get(id)).join("; "), kind, room, track, status]
    .filter(Boolean)
    .join(" · ");
}

function formatEntry(entry: ListEntry, zone: string): string {
  function text(value: unknown): string {
    if (Array.isArray(value))
      return value
        .map((item: unknown) => (isPlainObject(item) ? (item.url ?? Object.values(item).join(" ")) : item))
        .join("; ");
    const moment = parseMoment(String(value));
    return moment && moment.offset === undefined
      ? `${String(value)} ${describeZone(moment.wall, zone)}`
      : oneLine(String(value));
  }
  return Object.entries(dropUndefined(entry))
    .filter(([key]) => key !== "sourceId")
    .map(([key, value]) => `${key}: ${cut(text(value))}`)
    .join(" · ");
}

/** Words the entries that the file gives as they will be published, each with the place of its row. */
function describeEntries(
  { name, event, people }: Plan,
  job: Job,
  most: number,
): { where: string; text: string }[] {
  const zone = (event ?? job.edition.read("event").value).timeZone ?? "UTC";
  const names = new Map(
    (people ? (listEntriesAfter(people) as Speaker[]) : []).map(({ id, name }) => [id, name]),
  );
  return [...openListChange(name, job).entryByRow].slice(0, most).map(([{ origin }, entry]) => ({
    where: origin.where,
    text: "topic" in entry ? formatSession(entry as Session, zone, names) : formatEntry(entry, zone),
  }));
}

/** The first entries that the file gives. */
export const buildPreview = (plan: Plan, job: Job): string[] =>
  [...new Set(describeEntries(plan, job, PREVIEWED * 10).map(({ text }) => text))].slice(0, PREVIEWED);

/** The entries that each row gives, by the row's place. */
export function describeRowResults(plan: Plan, job: Job): Map<string, string[]> {
  const byRow = groupBy(describeEntries(plan, job, Infinity), ({ where }) => where);
  return new Map([...byRow].map(([where, entries]) => [where, entries.map(({ text }) => text)]));
}
