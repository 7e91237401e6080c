import type { ReactElement } from "react";
import { toInstant, formatMoment, parseMoment } from "../../lib/time/moment";
import { type ControlProps, useForm } from "./control";

interface Parts {
  day: string;
  time: string;
  isAnywhere: boolean;
}

/** Splits a time into the values of the pickers, in the edition's time zone and never the browser's. */
function splitTime(value: string, zone: string | undefined): Parts | undefined {
  const moment = parseMoment(value);
  const local = zone && moment?.offset !== undefined ? formatMoment(toInstant(moment, zone), zone) : value;
  const match = /^(\d{4,6}-\d\d-\d\d)?[\sT]*(?:(\d\d?:\d\d)[:.\d]*)?\s*(\(?AoE\)?)?$/i.exec(local);
  if (!match) return undefined;
  return { day: match[1] ?? "", time: match[2]?.padStart(5, "0") ?? "", isAnywhere: Boolean(match[3]) };
}

/** Pickers for a day, a day and time, or a deadline, which may be either or Anywhere on Earth. */
export function TimeControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { zone } = useForm();
  const read = splitTime(value, zone);
  const parts = read ?? { day: "", time: "", isAnywhere: false };
  const hasTime = field.holds !== "date";
  const isDeadline = hasTime && field.holds !== "moment";
  const zoneNote = zone
    ? `${zone.replace(/.*\//, "").replaceAll("_", " ")} time`
    : "in the edition's time zone, once it has one";

  function change(changed: Partial<Parts>): void {
    const { day, time, isAnywhere } = { ...parts, ...changed };
    onChange([day, time, isAnywhere && "AoE"].filter(Boolean).join(" "));
  }

  return (
    <>
      <div className="row">
        <input
          {...input}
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
        {value && !field.isRequired && (
          <button
            type="button"
            className="plain"
            aria-label={`Clear ${field.label}`}
            onClick={() => onChange("")}
          >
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
      {!read && <p className="quiet">It now says “{value}”.</p>}
    </>
  );
}
