import { type ReactElement, useState } from "react";
import { formatMoment, readInstant } from "../../../lib/time/moment";
import type { ContentStore } from "../../../changes/store";
import { resolveNamed } from "../../../content/read/file-names";
import { groupBy } from "../../../lib/util/group-by";
import { Thumbnail } from "../../shell/pictures";
import { listAddress } from "../../addresses";
import { type Collection, listFormKeys } from "../../collections/collection";
import type { OpenEdition } from "../../editor";
import type { EntryValue } from "../../../changes/values";

export interface Row {
  name: string;
  details: string[];
  address: string;
  isPlaceholder?: boolean;
  /** The heading that it stands under, such as its day. */
  group?: string;
  /** The file of its portrait or logo. It is "" for an entry that could have one and has none. */
  picture?: string;
}

const dayFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

const weekdayFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

const formatDay = (day: string): string => (Date.parse(day) ? weekdayFormat.format(Date.parse(day)) : day);

/** "2030-08-30 09:00" reads "30 Aug 2030 09:00". */
const formatTime = (time: string): string =>
  time.replace(/^\d{4}-\d\d-\d\d/, (day) => (Date.parse(day) ? dayFormat.format(Date.parse(day)) : day));

/** A list's entries in the order in which the site shows them. */
export function listRows(
  { year, zone = "UTC" }: OpenEdition,
  collection: Collection,
): (Row & { entry: EntryValue })[] {
  const entries = collection.entries();
  const items = listFormKeys(entries);
  const { fields, orderedBy, toDo } = collection;
  const isByDay = fields.some(
    (field) => field.key === orderedBy && field.type === "text" && field.holds === "moment",
  );
  const pictureKey = fields.find((field) => field.type === "text" && field.holds === "image")?.key;
  const rows = entries.map((entry, at) => {
    const typed = String(entry[collection.orderedBy ?? ""] ?? "");
    const instant = typed ? readInstant(typed, zone) : undefined;
    const time = instant === undefined ? typed : formatMoment(instant, zone);
    const { name, details } = collection.describeEntry(entry);
    const address = listAddress(year, collection.name, items[at]);
    return {
      entry,
      time,
      name,
      group: isByDay ? formatDay(String(entry.day ?? time.slice(0, 10))) : undefined,
      picture:
        pictureKey && (entry[pictureKey] ? resolveNamed(collection.home, String(entry[pictureKey])) : ""),
      details: time ? [isByDay ? time.slice(11) : formatTime(time), ...details] : details,
      address,
      isPlaceholder: entry.sample === true,
    };
  });
  rows.sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
  const left = rows.filter(({ entry }) => toDo?.has(entry));
  if (!toDo || left.length === 0) return rows;
  return [
    ...left.map((row) => ({ ...row, group: `${toDo.heading} (${left.length})` })),
    ...rows.flatMap((row) => (toDo.has(row.entry) ? [] : { ...row, group: "The others" })),
  ];
}

const AT_A_TIME = 100;

export function Rows({ rows, store }: { rows: readonly Row[]; store: ContentStore }): ReactElement {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      {[...groupBy(rows.slice(0, shown), ({ group = "" }) => group)].map(([group, ofGroup]) => (
        <section key={group}>
          {group && <h2>{group}</h2>}
          <ul className="rows">
            {ofGroup.map(({ name, details, address, isPlaceholder, picture }) => (
              <li key={address + name + details.join()}>
                <a href={address} className={picture === undefined ? undefined : "pictured"}>
                  {picture !== undefined && <Thumbnail store={store} path={picture} side={96} />}
                  <strong dir="auto">{name || "Untitled"}</strong>
                  <span dir="auto">{details.join(" · ")}</span>
                  {isPlaceholder && <em className="tag">Placeholder</em>}
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {rows.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * AT_A_TIME)}>
          Show more ({rows.length - shown} left)
        </button>
      )}
    </>
  );
}
