import type { ListEntry } from "../lists/types";
import type { Session, Speaker } from "../../content/model";
import { MINUTE } from "../../lib/time/dates";
import { formatMoment, parseMoment, readInstant } from "../../lib/time/moment";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { entriesAfter, dropUndefined } from "../merge/types";
import { isSame } from "../../changes/values";
import { type PlainObject, isPlainObject } from "../store/json-values";
import type { ListReport } from "../types";
import { getZoneOffset, zoneName } from "../values/moment";
import { cut, oneLine } from "../values/text";
import type { Draft, Plan } from "./plan";

const PREVIEWED = 5;

const shown = (value: unknown): string => cut(JSON.stringify(value) ?? "nothing");

/** One text for each field that differs. */
function differences(before: object, after: object, prefix = ""): string[] {
  const [old, now] = [before as PlainObject, after as PlainObject];
  return [...new Set([...Object.keys(old), ...Object.keys(now)])].flatMap((key) => {
    const [from, to] = [old[key], now[key]];
    if (isSame(from, to)) return [];
    return isPlainObject(from) && isPlainObject(to)
      ? differences(from, to, `${key}.`)
      : [`${prefix}${key}: ${shown(from)} → ${shown(to)}`];
  });
}

export function buildListReport(draft: Draft, { edition }: Job): ListReport {
  const { file, value } = edition.read(draft.kind);
  if (draft.kind === "event")
    return { file, added: [], changed: differences(value, draft.event), removed: [], kept: [], unchanged: 0 };
  const { title } = getSheetRules(draft.kind).matching("UTC");
  function label(entry: ListEntry): string {
    const { id, role, group, tier, period } = entry as Record<string, string | undefined>;
    const detail = id ?? role ?? group ?? tier ?? period;
    return `${oneLine(title(entry))}${detail ? ` (${detail})` : ""}${entry.sample ? ", a stand-in" : ""}`;
  }
  const { before, after, added, lacking } = draft.list;
  const removed = before.filter((_, at) => !after[at]).map(label);
  const changed = before.flatMap((entry, at) => {
    const fields = differences(entry, after[at] ?? entry);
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

const zoneAt = (instant: number, zone: string): string =>
  `${zone} (${zoneName(getZoneOffset(zone, instant))})`;

function sessionLine(
  { start, minutes, topic, speakers = [], kind, room, track, status }: Session,
  zone: string,
  names: ReadonlyMap<string, string>,
): string {
  const instant = readInstant(start, zone) ?? 0;
  const time = `${formatMoment(instant, zone)}–${formatMoment(instant + minutes * MINUTE, zone).slice(11)} ${zoneAt(instant, zone)}`;
  return [time, cut(topic, 100), speakers.map((id) => names.get(id)).join("; "), kind, room, track, status]
    .filter(Boolean)
    .join(" · ");
}

function entryLine(entry: ListEntry, zone: string): string {
  function text(value: unknown): string {
    if (Array.isArray(value))
      return value
        .map((item: unknown) => (isPlainObject(item) ? (item.url ?? Object.values(item).join(" ")) : item))
        .join("; ");
    const moment = parseMoment(String(value));
    return moment && moment.offset === undefined
      ? `${String(value)} ${zoneAt(moment.wall, zone)}`
      : oneLine(String(value));
  }
  return Object.entries(dropUndefined(entry))
    .filter(([key]) => key !== "sourceId")
    .map(([key, value]) => `${key}: ${cut(text(value))}`)
    .join(" · ");
}

/** The first entries that the file gives, as they will be published. */
export function buildPreview({ drafts, shown: list, people }: Plan, { edition }: Job): string[] {
  const zone =
    (drafts.findLast((draft) => draft.kind === "event")?.event ?? edition.read("event").value).timeZone ??
    "UTC";
  const names = new Map(
    (people ? (entriesAfter(people) as Speaker[]) : []).map(({ id, name }) => [id, name]),
  );
  const first = [...new Set(list.entryOf.values())].slice(0, PREVIEWED);
  return first.map((entry) =>
    "topic" in entry ? sessionLine(entry as Session, zone, names) : entryLine(entry, zone),
  );
}
