import { type ReactElement, useState } from "react";
import { count } from "../../../content/wording";
import Picker from "../../controls/picker";
import type { EntryValue } from "../../../changes/values";
import { roomLabel } from "./grid";
import {
  formatClock,
  countMinutesUntil,
  moveSession,
  listPaperSessions,
  shiftSessions,
  type BoardSession,
  swapSessions,
  removeFromSession,
  addToSession,
} from "./sessions";

interface Props {
  slot: BoardSession;
  all: readonly BoardSession[];
  days: readonly string[];
  rooms: readonly string[];
  papers: readonly EntryValue[];
  clashes: readonly string[];
  address: string;
  /** Where the session began before any of the unsaved work. */
  savedFrom: number;
  /** `step` says what was done, for the history. It replaces an earlier step of the same `kind`. */
  change(list: "schedule" | "papers", entries: EntryValue[], step?: string, kind?: string): void;
  onClose(): void;
}

/** All that can be done with one session, in controls that suit a phone too. */
export function Chosen({
  slot,
  all,
  days,
  rooms,
  papers,
  clashes,
  address,
  savedFrom,
  change,
  onClose,
}: Props): ReactElement {
  const [delay, setDelay] = useState("15");
  const { entry, room, day, from } = slot;
  const [id, name] = [String(entry.id), `'${String(entry.topic)}'`];
  const move = (to: Parameters<typeof moveSession>[1]): void => change("schedule", [moveSession(slot, to)]);

  function shift(minutes: number): void {
    const total = from + minutes - savedFrom;
    const distance = `${count(Math.abs(total), "minute")}${total < 0 ? " earlier" : ""}`;
    const step = `Shifted ${room || "the programme"} by ${distance}, from ${name} on`;
    if (minutes) change("schedule", shiftSessions(slot, minutes, all), step, `shift ${id}`);
  }

  function swap(mark: string): void {
    const other = all.find((each) => each.mark === mark) as BoardSession;
    change("schedule", swapSessions(slot, other, all), `Swapped ${name} and '${String(other.entry.topic)}'`);
  }

  function putIn(paperId: string): void {
    const paper = papers.find((each) => each.id === paperId) as EntryValue;
    change("papers", [addToSession(paper, id)], `Put papers into ${name}`);
  }

  const others = all
    .filter((each) => each !== slot)
    .toSorted((a, b) => Number(b.day === day) - Number(a.day === day) || a.from - b.from);
  const free = papers
    .filter((paper) => !listPaperSessions(paper).includes(id))
    .toSorted((a, b) => listPaperSessions(a).length - listPaperSessions(b).length);
  return (
    <section className="chosen card" aria-label="The chosen session">
      <div className="row">
        <h2 className="wide" dir="auto">
          <a href={address}>{String(entry.topic)}</a>
        </h2>
        <button type="button" className="plain icon close" aria-label="Close" onClick={onClose} />
      </div>
      <div aria-live="polite">
        {clashes.map((text) => (
          <p key={text} className="remark error">
            {text}
          </p>
        ))}
      </div>
      <h3>Swap with</h3>
      <Picker
        label="Swap with"
        placeholder="Find a session"
        options={others.map((other) => ({
          id: other.mark,
          label: [
            String(other.entry.topic),
            `Day ${days.indexOf(other.day) + 1}, ${formatClock(other, other.from)}`,
            other.room,
          ]
            .filter(Boolean)
            .join(" · "),
        }))}
        onPick={swap}
      />
      <h3>Shift this and the rest of {room || "the day"}</h3>
      <div className="row shift">
        <input
          type="number"
          min={1}
          aria-label="Minutes to shift by"
          value={delay}
          onChange={({ target }) => setDelay(target.value)}
        />
        <button type="button" onClick={() => shift(-Math.round(Number(delay)))}>
          Earlier
        </button>
        <button type="button" onClick={() => shift(Math.round(Number(delay)))}>
          Later
        </button>
      </div>
      <div className="pairs">
        <label className="field">
          Start
          <input
            type="time"
            value={formatClock(slot, from)}
            onChange={({ target }) => target.value && move({ from: countMinutesUntil(slot, target.value) })}
          />
        </label>
        <label className="field">
          Minutes
          <input
            type="number"
            min={1}
            value={Number(entry.minutes) || ""}
            onChange={({ target }) => move({ minutes: Number(target.value) })}
          />
        </label>
        <label className="field">
          Room
          <select value={room} onChange={({ target }) => move({ room: target.value })}>
            {[...new Set([...rooms, ""])].map((each) => (
              <option key={each} value={each}>
                {roomLabel(each)}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          Day
          <select value={day} onChange={({ target }) => move({ day: target.value })}>
            {days.map((each, at) => (
              <option key={each} value={each}>
                Day {at + 1}
              </option>
            ))}
          </select>
        </label>
      </div>
      {papers.length > 0 && (
        <>
          <h3>Papers</h3>
          <ul className="chips">
            {papers
              .filter((paper) => listPaperSessions(paper).includes(id))
              .map((paper) => (
                <li key={String(paper.id)} dir="auto">
                  {String(paper.title)}
                  <button
                    type="button"
                    className="plain icon close"
                    aria-label={`Take out ${String(paper.title)}`}
                    onClick={() =>
                      change("papers", [removeFromSession(paper, id)], `Took papers out of ${name}`)
                    }
                  />
                </li>
              ))}
          </ul>
          <Picker
            label="Add a paper"
            placeholder="Find a paper"
            options={free.map((paper) => ({
              id: String(paper.id),
              label: `${String(paper.id)} · ${String(paper.title)}${listPaperSessions(paper).length > 0 ? " (has a session)" : ""}`,
            }))}
            onPick={putIn}
          />
        </>
      )}
    </section>
  );
}
