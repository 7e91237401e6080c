import { type CSSProperties, type ReactElement, useMemo } from "react";
import { groupBy } from "../../lib/util/group-by";
import type { TimeFormatter } from "../../lib/programme/session-times";
import { useLayoutData } from "../layout/layout-data";
import { useAddress, useDates, useWords } from "../layout/use-words";
import { PaperLines, type RoomSession, SessionLines } from "./room-session";
import { encode } from "uqr";
import { subscribeToNothing, useBrowserValue } from "../../hooks/use-browser-value";

/** A QR code for a page of this site. If the site's URL is not configured, the browser's origin is used. */
function QrCode({ path }: { path: string }): ReactElement | null {
  const t = useWords();
  const { url } = useLayoutData().build;
  const getAddress = useAddress();
  const here = useBrowserValue(subscribeToNothing, () => location.origin + getAddress("/").slice(0, -1));
  const address = (url ?? here)?.concat(encodeURI(path));
  const code = useMemo(() => (address ? encode(address, { ecc: "M", border: 4 }) : undefined), [address]);
  if (!code) return null;
  const squares = code.data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      role="img"
      aria-label={t("rooms.code")}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

/** The room in pixels under a sign's header, on both A4 and Letter paper. */
const SHEET = { width: 680, height: 760 };
const SIGN_SIZES = [32, 28, 24, 21, 18, 16, 15, 14, 13];
const SMALLEST_SIZE = 12;

/** Chooses the largest font size at which a day should fit one sheet. CSS cannot measure paper, so this is an estimate. */
function chooseSignSize(sessions: readonly RoomSession[]): number {
  function estimateHeight(size: number): number {
    const textWidth = SHEET.width / size - 9;
    // The result is in em. A letter is about 0.6 em wide, with the loss at the end of each line.
    const measure = (text: string, scale: number): number =>
      Math.ceil((text.length * 0.6 * scale) / textWidth) * 1.4 * scale;
    const heights = sessions.flatMap(({ topic, speakers, chairs, cancelled, presentations = [] }) => [
      (cancelled ? 2.5 : 1) + measure(topic, 1.2),
      measure(speakers.map(({ name }) => name).join(", "), 1),
      measure(chairs.map((name) => `Chair: ${name}`).join(), 1),
      ...presentations.map(
        ({ paper }) => 0.5 + measure(`00:00 ${paper.title}`, 0.9) + measure(paper.authors.join(", "), 0.8),
      ),
    ]);
    return size * heights.reduce((sum, height) => sum + height, 0);
  }
  return SIGN_SIZES.find((size) => estimateHeight(size) <= SHEET.height) ?? SMALLEST_SIZE;
}

interface Props {
  title: string;
  path: string;
  sessions: readonly RoomSession[];
  /** Shows each session's room, for the lobby's list of all rooms. */
  namesRooms: boolean;
  getTimes: TimeFormatter;
}

/** Lists the sessions by day. When printed, each day is one sheet to hang on a door. */
export function DaySheets({ title, path, sessions, namesRooms, getTimes }: Props): ReactElement {
  const [t, dates] = [useWords(), useDates()];
  const { name } = useLayoutData().edition;
  return (
    <>
      {[...groupBy(sessions, ({ day }) => day)].map(([day, ofDay]) => (
        <section key={day} className="day-sheet">
          <header>
            <div>
              <div>
                <p dir="auto" className="eyebrow not-print:hidden">
                  {name}
                </p>
                <p dir="auto" className="text-5xl leading-tight font-bold not-print:hidden">
                  {title}
                </p>
                <h2>{`${t("schedule.day", { number: (ofDay[0]?.dayIndex ?? 0) + 1 })} (${dates.date(day)})`}</h2>
              </div>
              <figure className="not-print:hidden">
                <QrCode path={path} />
                <figcaption>{t("rooms.scan")}</figcaption>
              </figure>
            </div>
          </header>
          <ul style={{ "--sign-size": `${chooseSignSize(ofDay)}px` } as CSSProperties}>
            {ofDay.map((session) => (
              <li key={session.id}>
                <div>
                  <div>
                    <p className="room-time">{getTimes(session).range}</p>
                    {namesRooms && <p dir="auto">{session.room}</p>}
                  </div>
                  <div>
                    <SessionLines session={session} />
                    {session.presentations?.[0] && <PaperLines papers={session.presentations} />}
                  </div>
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
