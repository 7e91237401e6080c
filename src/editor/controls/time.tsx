import type { ReactElement } from "react";
import { isTimeZone } from "../../content/time";
import { instantOfMoment, momentIn, parseMoment } from "../../lib/moment";
import type { ControlProps } from "./control";

interface Parts {
  day: string;
  time: string;
  isAnywhere: boolean;
}

/** A time with an offset is shown as the edition's clocks read it. The browser's own zone is never asked. */
function partsOf(value: string, zone: string | undefined): Parts | undefined {
  const moment = parseMoment(value);
  const local = zone && moment?.offset !== undefined ? momentIn(instantOfMoment(moment, zone), zone) : value;
  const match = /^(\d{4,6}-\d\d-\d\d)?[\sT]*(?:(\d\d?:\d\d)[:.\d]*)?\s*(\(?AoE\)?)?$/i.exec(local);
  if (!match) return undefined;
  return { day: match[1] ?? "", time: match[2]?.padStart(5, "0") ?? "", isAnywhere: Boolean(match[3]) };
}

/** Pickers for a day, a day and time, or a deadline, which may be either or Anywhere on Earth. */
export function TimeControl({
  editor,
  collection,
  entry,
  field,
  value,
  onChange,
}: ControlProps): ReactElement {
  const [event] = collection.name === "event" ? [entry] : editor.forms.entriesOf(editor.forms.named("event"));
  const zone = typeof event?.timeZone === "string" && isTimeZone(event.timeZone) ? event.timeZone : undefined;
  const read = partsOf(value, zone);
  const parts = read ?? { day: "", time: "", isAnywhere: false };
  const hasTime = field.holds !== "date";
  const isDeadline = hasTime && field.holds !== "moment";
  const zoneNote = zone ? `in ${zone}` : "in the edition's time zone, once it has one";

  function change(changed: Partial<Parts>): void {
    const { day, time, isAnywhere } = { ...parts, ...changed };
    onChange([day, time, isAnywhere && "AoE"].filter(Boolean).join(" "));
  }

  return (
    <>
      <div className="row">
        <input
          type="date"
          max="9999-12-31"
          aria-label={`${field.label}: day`}
          value={parts.day}
          onChange={({ target }) => change({ day: target.value })}
        />
        {hasTime && (
          <input
            type="time"
            aria-label={`${field.label}: time`}
            value={parts.time}
            onChange={({ target }) => change({ time: target.value })}
          />
        )}
        {hasTime && !parts.isAnywhere && <span className="quiet">{zoneNote}</span>}
        {value && (
          <button type="button" onClick={() => onChange("")}>
            Clear
          </button>
        )}
      </div>
      {isDeadline && (
        <label className="choice">
          <input
            type="checkbox"
            checked={parts.isAnywhere}
            onChange={({ target }) => change({ isAnywhere: target.checked })}
          />
          Anywhere on Earth (AoE)
        </label>
      )}
      {!read && <p className="quiet">The file has “{value}”.</p>}
    </>
  );
}
