import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import type { Room } from "./room-session";

const TURN_EVERY_MS = 12_000;

/** Returns the scroll positions at which the pages begin. A page holds whole rows, unless one row is taller than it. */
function listPageTops(box: HTMLElement, cards: readonly HTMLElement[]): number[] {
  const height = box.clientHeight;
  const tops = [0];
  for (const { offsetTop, offsetHeight } of height > 0 ? cards : []) {
    let top = tops.at(-1) ?? 0;
    while (offsetTop + offsetHeight > top + height + 1) {
      top = offsetTop > top ? offsetTop : top + height * 0.8;
      tops.push(top);
    }
  }
  return tops;
}

/** Scrolls to the page of this turn, and marks the cards that belong to later pages. */
function showPage(box: HTMLElement, turn: number): { page: number; pages: number } {
  const cards = [...box.querySelectorAll<HTMLElement>(".room")];
  const tops = listPageTops(box, cards);
  const index = turn % tops.length;
  box.scrollTop = tops[index] ?? 0;
  for (const card of cards)
    card.toggleAttribute("data-later", card.offsetTop >= (tops[index + 1] ?? Infinity));
  return { page: index + 1, pages: tops.length };
}

interface Props {
  rooms: readonly Room[];
  renderRoom: (room: Room) => ReactNode;
}

/**
 * Shows every room. Nobody can scroll a lobby's display, so rooms that do not fit take turns. The pages are measured,
 * because the height of a room's card depends on its titles. On a phone the box is as tall as its cards, and is one page.
 */
export function Lobby({ rooms, renderRoom }: Props): ReactElement {
  const t = useWords();
  const box = useRef<HTMLDivElement>(null);
  const [turn, setTurn] = useState(0);
  const [position, setPosition] = useState({ page: 1, pages: 1 });

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    // The observer also fires once at its start, which shows the page of this turn.
    const observer = new ResizeObserver(() => setPosition(showPage(element, turn)));
    for (const each of [element, ...element.querySelectorAll(".room")]) observer.observe(each);
    // The pages stand still for someone who is going through them with the keyboard.
    const timer = setInterval(
      () => element.parentElement?.querySelector(":focus-visible") ?? setTurn(turn + 1),
      TURN_EVERY_MS,
    );
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [turn]);

  return (
    <div className="shell room-lobby" style={{ "--columns": Math.min(rooms.length, 5) } as CSSProperties}>
      <div ref={box} className="room-pages">
        <div className="room-cards">
          {rooms.map((room) => (
            <div key={room.name} className="room">
              <h2 dir="auto">
                {room.path ? (
                  <SiteLink to={room.path} className="quiet-link">
                    {room.name}
                  </SiteLink>
                ) : (
                  t("schedule.noRoom")
                )}
              </h2>
              {renderRoom(room)}
            </div>
          ))}
        </div>
      </div>
      <p className="room-turn">
        {position.pages > 1 && (
          <button type="button" onClick={() => setTurn(turn + 1)}>
            {t("paging.position", position)}
          </button>
        )}
      </p>
    </div>
  );
}
