import type { ReactElement } from "react";
import { countOf } from "../../lib/text";

interface Props {
  /** Undefined while nothing is filtered. */
  matches: readonly { dayIndex: number }[] | undefined;
  onClear: () => void;
}

/** Says on which days the matches are, since only one day shows at a time. */
export function FilterResult({ matches, onClear }: Props): ReactElement {
  const days = [...new Set(matches?.map(({ dayIndex }) => dayIndex))];
  const perDay = days.map(
    (day) => `${matches?.filter(({ dayIndex }) => dayIndex === day).length} on Day ${day + 1}`,
  );
  return (
    <div
      className={`flex flex-wrap items-center gap-x-4 text-sm font-semibold ${matches ? "mt-3 -mb-2" : ""}`}
    >
      <p role="status">
        {matches &&
          `Found ${countOf(matches.length, "session")}${days.length > 0 ? ": " : ""}${perDay.join(", ")}`}
      </p>
      {matches && (
        <button type="button" onClick={onClear} className="link min-h-11 print:hidden">
          Clear the filter
        </button>
      )}
    </div>
  );
}
