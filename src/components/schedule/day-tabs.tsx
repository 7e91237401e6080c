import type { KeyboardEvent, ReactElement } from "react";
import { dayAnchor } from "../../lib/addresses/routes";
import { useDates, useWords } from "../layout/use-words";

interface Props {
  days: readonly string[];
  /** The index of the open day. It is undefined until hydration. */
  active: number | undefined;
  /** The number of matching sessions on each day. It is undefined when there is no filter. */
  counts: readonly number[] | undefined;
  /** False while there is no programme to plan a day around. */
  namesWeekdays: boolean;
  onChoose: (day: number) => void;
}

export const getTabId = (index: number): string => `${dayAnchor(index)}-tab`;

/**
 * Returns CSS that shows the right day before hydration: the one that src/inline/open-day.ts wrote to <html
 * data-day>.
 */
function buildPreHydrationStyles(days: readonly string[]): string {
  const rules = days.map((_, index) => {
    const mark = `[data-day="${index}"]`;
    return `${mark} #${dayAnchor(index)}{display:block}${mark} #${getTabId(index)}{background:var(--ink);color:var(--surface)}`;
  });
  return rules.join("");
}

/** Links to the days, which become tabs once React has taken over. */
export function DayTabs({ days, active, counts, namesWeekdays, onChoose }: Props): ReactElement {
  const [t, dates] = [useWords(), useDates()];
  const areTabs = active !== undefined;

  function onKey(event: KeyboardEvent, index: number): void {
    const targets: Record<string, number> = {
      ArrowRight: index + 1,
      ArrowLeft: index - 1,
      Home: 0,
      End: -1,
      " ": index,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const day = (target + days.length) % days.length;
    onChoose(day);
    document.getElementById(getTabId(day))?.focus();
  }

  return (
    <>
      {!areTabs && <style dangerouslySetInnerHTML={{ __html: buildPreHydrationStyles(days) }} />}
      <div
        role={areTabs ? "tablist" : "group"}
        aria-label={t("schedule.days")}
        className={`day-tabs${days.length > 2 ? " has-many" : ""}`}
      >
        {days.map((day, index) => (
          <a
            key={day}
            id={getTabId(index)}
            href={`#${dayAnchor(index)}`}
            onKeyDown={(event) => onKey(event, index)}
            onClick={(event) => {
              event.preventDefault();
              onChoose(index);
            }}
            {...(areTabs && {
              role: "tab",
              "aria-selected": index === active,
              "aria-controls": dayAnchor(index),
              tabIndex: index === active ? 0 : -1,
            })}
          >
            <b>{`${t("schedule.day", { number: index + 1 })} `}</b>
            {namesWeekdays && <em>{`${dates.weekday(day)} `}</em>}
            <span>{`(${dates.date(day)})`}</span>
            {days.length > 2 && <small aria-hidden="true">{dates.shortDate(day)}</small>}
            {counts && (
              <i aria-hidden="true" className="count">
                {dates.digits(counts[index] ?? 0)}
              </i>
            )}
          </a>
        ))}
      </div>
    </>
  );
}
