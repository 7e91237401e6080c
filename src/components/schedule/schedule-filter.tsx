import { type ReactElement, useEffect, useId, useMemo, useRef } from "react";
import { fold } from "../../lib/search";
import { roomsOf, type SessionFilter } from "../../lib/session-filter";
import type { ScheduledSession } from "./session-row";

interface Props {
  sessions: readonly ScheduledSession[];
  filter: SessionFilter;
  onChange: (filter: SessionFilter) => void;
}

export function ScheduleFilter({ sessions, filter, onChange }: Props): ReactElement {
  const id = useId();
  const words = useRef<HTMLInputElement>(null);
  const speaker = useRef<HTMLSelectElement>(null);
  const room = useRef<HTMLSelectElement>(null);
  const rooms = roomsOf(sessions);
  const speakers = useMemo(() => {
    const names = new Map(
      sessions.flatMap((session) => session.speakers.map((each) => [each.id, each.name] as const)),
    );
    // Not `localeCompare`, whose order may differ between the build and the browser.
    return [...names].sort(([, a], [, b]) => Number(fold(a) > fold(b)) - Number(fold(a) < fold(b)));
  }, [sessions]);

  // Takes over what was typed or chosen before React arrived.
  useEffect(() => {
    onChange({
      words: words.current?.value ?? "",
      speaker: speaker.current?.value ?? "",
      room: room.current?.value ?? "",
    });
  }, [onChange]);

  return (
    <>
      <div className="field-label">
        <label htmlFor={`${id}words`}>Filter by words</label>
        <input
          ref={words}
          id={`${id}words`}
          type="search"
          placeholder="Topic or name"
          autoComplete="off"
          value={filter.words}
          onChange={({ target }) => onChange({ ...filter, words: target.value })}
          className="field"
        />
      </div>
      <div className="field-label">
        <label htmlFor={`${id}speaker`}>Speaker</label>
        <select
          ref={speaker}
          id={`${id}speaker`}
          value={filter.speaker}
          onChange={({ target }) => onChange({ ...filter, speaker: target.value })}
          className="field"
        >
          <option value="">All speakers</option>
          {speakers.map(([speakerId, name]) => (
            <option key={speakerId} value={speakerId}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {rooms.length > 1 && (
        <div className="field-label">
          <label htmlFor={`${id}room`}>Room</label>
          <select
            ref={room}
            id={`${id}room`}
            value={filter.room}
            onChange={({ target }) => onChange({ ...filter, room: target.value })}
            className="field"
          >
            <option value="">All rooms</option>
            {rooms.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </div>
      )}
    </>
  );
}
