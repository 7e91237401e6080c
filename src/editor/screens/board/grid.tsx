import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useEffect,
  useRef,
  useState,
} from "react";
import { groupBy } from "../../../lib/util/group-by";
import { formatClock, assignLanes, type Move, type BoardSession } from "./sessions";

interface Props {
  slots: readonly BoardSession[];
  rooms: readonly string[];
  chosen: string | undefined;
  /** The messages about each session's clashes, by the session's `mark`. */
  clashes: ReadonlyMap<string, string[]>;
  onChoose(mark: string): void;
  onMove(slot: BoardSession, move: Move): void;
}

interface Drag {
  slot: BoardSession;
  isResize: boolean;
  x: number;
  y: number;
  move?: Move;
}

const STEP = 5;
const HOUR = 60;
/** The minutes between two lines of the board. */
const LINE = 30;
const PIXELS_A_MINUTE = 2.2;

export const roomLabel = (room: string): string => room || "No room";

/** One day: a column for each room. A session is moved or resized by pointer, or with the arrow keys. */
export function Grid({ slots, rooms, chosen, clashes, onChoose, onMove }: Props): ReactElement {
  const [drag, setDrag] = useState<Drag>();
  const canvas = useRef<HTMLDivElement>(null);
  const start = Math.floor(Math.min(...slots.map(({ from }) => from - STEP)) / LINE) * LINE;
  const end =
    Math.ceil(Math.max(...slots.map(({ to }) => Math.min(to, start + 30 * HOUR) + 30)) / LINE) * LINE;
  const hours = Array.from({ length: (end - start) / LINE }, (_, at) => start + at * LINE);
  const lanes = new Map(
    [...groupBy(slots, ({ room }) => room).values()].flatMap((inRoom) => [...assignLanes(inRoom)]),
  );

  // The chosen session stays in view as it moves, and as its panel opens on a phone.
  const followed = slots.find(({ mark }) => mark === chosen);
  useEffect(() => {
    canvas.current
      ?.querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen, followed?.from, followed?.room]);

  function stepped(slot: BoardSession, minutes: number, columns: number, isResize: boolean): Move {
    if (isResize) return { minutes: Math.max(STEP, slot.to - slot.from + minutes) };
    const column = Math.min(Math.max(rooms.indexOf(slot.room) + columns, 0), rooms.length - 1);
    return { from: Math.max(slot.from + minutes, 0), room: rooms[column] };
  }

  function onKeyDown(event: KeyboardEvent, slot: BoardSession): void {
    const [minutes, columns] =
      { ArrowUp: [-STEP, 0], ArrowDown: [STEP, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
    if (minutes === undefined || columns === undefined || event.altKey) return;
    event.preventDefault();
    onChoose(slot.mark);
    onMove(slot, stepped(slot, minutes, columns, event.shiftKey));
  }

  function onPointerDown(event: PointerEvent<HTMLElement>, slot: BoardSession): void {
    // On a touch screen, dragging scrolls the board unless the session has been selected first.
    if (event.button !== 0 || (event.pointerType === "touch" && chosen !== slot.mark)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({
      slot,
      isResize: (event.target as Element).matches(".edge"),
      x: event.clientX,
      y: event.clientY,
    });
  }

  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    if (!drag) return;
    const minutes = Math.round((clientY - drag.y) / PIXELS_A_MINUTE / STEP) * STEP;
    const columns = Math.round(((clientX - drag.x) * rooms.length) / (canvas.current?.offsetWidth ?? 1));
    setDrag({
      ...drag,
      move: minutes || columns ? stepped(drag.slot, minutes, columns, drag.isResize) : undefined,
    });
  }

  function onPointerUp(): void {
    if (drag?.move) onMove(drag.slot, drag.move);
    setDrag(undefined);
  }

  const sizes = { "--rooms": rooms.length, "--minute": `${PIXELS_A_MINUTE}px`, "--minutes": end - start };
  return (
    <div className="board" style={sizes as CSSProperties}>
      <div className="rooms" aria-hidden>
        {rooms.map((room) => (
          <span key={room} dir="auto">
            {roomLabel(room)}
          </span>
        ))}
      </div>
      <div className="hours" aria-hidden>
        {hours.map((hour) => (
          <span key={hour}>{formatClock(slots[0] as BoardSession, hour)}</span>
        ))}
      </div>
      <div className="canvas" ref={canvas}>
        {slots.map((slot) => {
          const move = drag?.slot.mark === slot.mark ? drag.move : undefined;
          const { from = slot.from, room = slot.room, minutes = slot.to - slot.from } = move ?? {};
          const { lane = 0, of = 1 } = (!move && lanes.get(slot.mark)) || {};
          const place = {
            "--from": from - start,
            "--length": Math.min(minutes, end - from),
            "--column": rooms.indexOf(room) + lane / of,
            "--lanes": of,
          };
          const hasClash = clashes.has(slot.mark);
          const times = `${formatClock(slot, from)}–${formatClock(slot, from + minutes)}`;
          return (
            <button
              key={slot.mark}
              type="button"
              className={`slot ${hasClash ? "clash" : ""} ${slot.entry.status ? "cancelled" : ""} ${minutes < 25 ? "short" : ""}`}
              style={place as CSSProperties}
              aria-pressed={chosen === slot.mark}
              aria-label={`${times} ${String(slot.entry.topic)}, ${roomLabel(room)}${hasClash ? ", clash" : ""}`}
              aria-describedby="board-keys"
              onClick={() => onChoose(slot.mark)}
              onKeyDown={(event) => onKeyDown(event, slot)}
              onPointerDown={(event) => onPointerDown(event, slot)}
              onPointerMove={onPointerMove}
              onPointerUp={onPointerUp}
              onPointerCancel={() => setDrag(undefined)}
            >
              <span className="times">{times}</span> <strong dir="auto">{String(slot.entry.topic)}</strong>
              <span className="edge" />
            </button>
          );
        })}
      </div>
    </div>
  );
}
