import { type ReactElement, useState } from "react";
import { formatMoment, readInstant } from "../../../lib/time/moment";
import { listAddress } from "../../addresses";
import { type Collection, listFormKeys } from "../../collections/collection";
import type { OpenEdition } from "../../editor";
import type { EntryValue } from "../../../changes/values";

export interface Row {
  name: string;
  details: string[];
  address: string;
  isPlaceholder?: boolean;
}

const dayFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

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
      details: time ? [formatTime(time), ...details] : details,
      address,
      isPlaceholder: entry.sample === true,
    };
  });
  return rows.sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
}

const AT_A_TIME = 100;

export function Rows({ rows }: { rows: readonly Row[] }): ReactElement {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul className="rows">
        {rows.slice(0, shown).map(({ name, details, address, isPlaceholder }, at) => (
          <li key={at}>
            <a href={address}>
              <strong dir="auto">{name || "Untitled"}</strong>
              <span dir="auto">{details.join(" · ")}</span>
              {isPlaceholder && <em className="tag">Placeholder</em>}
            </a>
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * AT_A_TIME)}>
          Show more ({rows.length - shown} left)
        </button>
      )}
    </>
  );
}
