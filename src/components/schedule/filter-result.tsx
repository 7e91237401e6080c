import type { ReactElement } from "react";
import { changeQuery } from "../../hooks/use-query";
import { readFilter } from "../../lib/programme/session-filter";
import { useWords } from "../layout/use-words";
import type { ScheduleState } from "./use-schedule";

function clear(): void {
  // The button goes with the filter, so the focus moves first. On a touch screen the box would open the keyboard.
  const box = matchMedia("(pointer: coarse)").matches ? null : document.getElementById("filter-words");
  (box ?? document.querySelector<HTMLElement>(".day-tabs [aria-selected=true]"))?.focus();
  changeQuery(readFilter(""));
}

interface Props {
  counts: readonly number[] | undefined;
  papersMissing: ScheduleState["papersMissing"];
}

/** Says on which days the matches are, since only one day shows at a time. `counts` is undefined without a filter. */
export function FilterResult({ counts, papersMissing }: Props): ReactElement {
  const t = useWords();
  const found = counts && t("filter.found", { count: counts.reduce((sum, count) => sum + count) });
  const perDay = counts?.flatMap((count, day) =>
    count ? t("filter.onDay", { count, number: day + 1 }) : [],
  );
  return (
    <div className="flex flex-wrap items-center gap-x-4 text-sm font-semibold">
      <p role="status" className="not-empty:py-2">
        {papersMissing === "waiting"
          ? t("filter.papersWaiting")
          : [found, perDay?.join(", ")].filter(Boolean).join(": ")}
      </p>
      {papersMissing === "failed" && <p role="alert">{t("filter.papersFailed")}</p>}
      {counts && (
        <button type="button" onClick={clear} className="link min-h-11 print:hidden">
          {t("filter.clear")}
        </button>
      )}
    </div>
  );
}
