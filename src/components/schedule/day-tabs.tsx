import type { KeyboardEvent, ReactElement } from "react";
import { formatDate } from "../../lib/dates";
import { dayAnchor } from "../../lib/routes";

interface Props {
  days: readonly string[];
  /** Undefined until React has taken over. */
  active: number | undefined;
  onChoose: (day: number) => void;
}

export const tabId = (index: number): string => `${dayAnchor(index)}-tab`;

/** Until React arrives, the day that the inline script marked on <html> is the open one. */
function earlyStyles(days: readonly string[]): string {
  const rules = days.map((_, index) => {
    const mark = `[data-day="${index}"]`;
    return `${mark} #${dayAnchor(index)}{display:block}${mark} #${tabId(index)}{--tab-ground:var(--ground);--tab-text:#fff}`;
  });
  return rules.join("");
}

/** Links to the days' tables, which become tabs once React has taken over. */
export function DayTabs({ days, active, onChoose }: Props): ReactElement {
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
    document.getElementById(tabId(day))?.focus();
  }

  return (
    <>
      {!areTabs && <style dangerouslySetInnerHTML={{ __html: earlyStyles(days) }} />}
      <div
        role={areTabs ? "tablist" : "group"}
        aria-label="Days"
        className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap print:hidden"
      >
        {days.map((day, index) => (
          <a
            key={day}
            id={tabId(index)}
            href={`#${dayAnchor(index)}`}
            className="day-tab"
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
            {`Day ${index + 1} `}
            <span className="text-[0.8125rem] font-medium max-sm:block sm:text-[0.9375rem]">{`(${formatDate(day)})`}</span>
          </a>
        ))}
      </div>
    </>
  );
}
