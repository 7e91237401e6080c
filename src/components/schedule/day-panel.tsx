import { memo, type ReactElement } from "react";
import { useLayoutData } from "../layout/layout-data";
import { useDates } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { SessionTable } from "./session-table";
import { Timetable } from "./timetable";
import type { ShownSession, Shared, View } from "./use-schedule";

/** Above this many sessions, the browser lays out only those of a day that are near the screen. */
const LONG_DAY = 60;

export function ToBeAnnounced({ children }: { children: string }): ReactElement {
  return (
    <EmptyState icon="calendar">
      <p className="px-5 text-lead font-semibold">{children}</p>
    </EmptyState>
  );
}

interface Props {
  programme: Queries.ProgrammeFragment;
  index: number;
  sessions: readonly ShownSession[] | undefined;
  shared: Shared;
  view: View;
  heading: "h2" | "h3";
}

/** One day: as a grid where rooms run side by side, and otherwise as the table. */
export const DayPanel = memo(function DayPanel(props: Props): ReactElement {
  const { programme, index, sessions = [], shared, view, heading: Heading } = props;
  const { t } = shared;
  const name = `${t("schedule.day", { number: index + 1 })} (${useDates().date(programme.days[index] ?? "")})`;
  const emptyDay = useLayoutData().edition.isCurrent ? "schedule.emptyDay" : "schedule.emptyPastDay";
  const grid = programme.grids[index];
  const hasNoMatch = sessions.length > 0 && sessions.every((session) => view.shown?.has(session) === false);
  return (
    <div className={sessions.length > LONG_DAY ? "long-day" : undefined}>
      <Heading className="mb-3 break-after-avoid text-xl not-print:js:sr-only">{name}</Heading>
      {hasNoMatch && <p className="card p-8 text-center text-muted">{t("filter.none")}</p>}
      <div hidden={hasNoMatch}>
        {grid && !view.asTable ? (
          <Timetable {...{ sessions, grid, shared, view }} heading={Heading === "h2" ? "h3" : "h4"} />
        ) : (
          <div className="card overflow-clip print:rounded-none print:border-0">
            <SessionTable {...{ sessions, shared, view }} timeHeading={programme.timeHeading} label={name} />
            {sessions.length === 0 && (
              <ToBeAnnounced>{t(programme.sessions.length > 0 ? emptyDay : "schedule.empty")}</ToBeAnnounced>
            )}
          </div>
        )}
      </div>
    </div>
  );
});
