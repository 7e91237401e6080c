import { type ChangeEvent, type ReactElement, useEffect, useRef } from "react";
import { changeQuery } from "../../hooks/use-query";
import { listDistinctValues } from "../../lib/programme/sessions";
import { readFilter, TALKS_AT_A_GLANCE } from "../../lib/programme/session-filter";
import { listChanges } from "../../lib/programme/stars";
import { useDates, useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { SiteSearchLink } from "../ui/site-search-link";
import { isRecorded, type ScheduleState, showOwnStars } from "./use-schedule";
import { ZonePicker } from "./zone-picker";

function clearFilter(): void {
  // The Clear button disappears with the filter, so move the focus first. On a touch screen focus the day's tab,
  // because the search box would open the keyboard.
  const box = matchMedia("(pointer: coarse)").matches ? null : document.getElementById("filter-words");
  (box ?? document.querySelector<HTMLElement>(".day-tabs [aria-selected=true]"))?.focus();
  changeQuery(readFilter(""));
}

interface FilterResultProps {
  counts: readonly number[] | undefined;
  missing: ScheduleState["missing"];
  term: string;
}

/** Says on which days the matches are, since only one day shows at a time. `counts` is undefined without a filter. */
export function FilterResult({ counts, missing, term }: FilterResultProps): ReactElement {
  const t = useWords();
  const found = counts && t("filter.found", { count: counts.reduce((sum, count) => sum + count) });
  const perDay = counts?.flatMap((count, day) =>
    count ? t("filter.onDay", { count, number: day + 1 }) : [],
  );
  return (
    <div className="flex flex-wrap items-center gap-x-4 text-sm font-semibold">
      <p role="status" className="not-empty:py-2">
        {missing?.endsWith("Waiting")
          ? t(`filter.${missing}`)
          : [found, perDay?.join(", ")].filter(Boolean).join(": ")}
      </p>
      {missing?.endsWith("Failed") && <p role="alert">{t(`filter.${missing}`)}</p>}
      {counts && (
        <button type="button" onClick={clearFilter} className="link min-h-11 print:hidden">
          {t("filter.clear")}
        </button>
      )}
      {term && perDay?.length === 0 && (
        <SiteSearchLink term={term} className="link inline-flex min-h-11 items-center print:hidden" />
      )}
    </div>
  );
}

type Field = HTMLInputElement | HTMLSelectElement;

const onChange = ({ target }: ChangeEvent<Field>): void => changeQuery({ [target.name]: target.value });

function Toggle({
  name,
  value,
  isOn,
  label,
}: Record<"name" | "value" | "label", string> & { isOn: boolean }): ReactElement {
  return (
    <button
      type="button"
      className="toggle"
      aria-pressed={isOn}
      onClick={() => changeQuery({ [name]: isOn ? "" : value })}
    >
      {label}
    </button>
  );
}

const CHOICE_LABELS = {
  room: "session.room",
  track: "session.track",
  kind: "session.kind",
  language: "talk.language",
  tag: "session.tags",
} as const;

interface Props {
  schedule: ScheduleState;
  grids: Queries.ProgrammeFragment["grids"];
  hasPapers: boolean;
}

/** The filter, My schedule, the visitor's zone and the choice of view. */
export function ScheduleTools({ schedule, grids, hasPapers }: Props): ReactElement {
  const { sessions, shared, view, filter, showsOwnStars, activeDay } = schedule;
  const { t } = shared;
  const dates = useDates();
  const tools = useRef<HTMLDivElement>(null);
  const talks = sessions.filter(({ isBreak }) => !isBreak);
  const starred = talks.filter(({ code }) => view.stars?.[code]);
  const starCount = Object.keys(view.stars ?? {}).length;
  const hasNews =
    starred.length < starCount ||
    starred.some((talk) => listChanges(talk, view.stars?.[talk.code]).length > 0);
  const languages = new Map(
    talks.flatMap(({ language, languageName }) => (language ? [[language, languageName]] : [])),
  );
  const tags = [...new Set(talks.flatMap((talk) => talk.tags))].sort();
  const hasFilter =
    hasPapers || languages.size + tags.length > 1 || grids.some(Boolean) || talks.length > TALKS_AT_A_GLANCE;

  // Apply whatever the visitor typed or selected before hydration.
  useEffect(() => {
    for (const { name, value } of tools.current?.querySelectorAll<Field>("[name]") ?? [])
      if (value) changeQuery({ [name]: value });
  }, []);

  function renderSelect(name: keyof typeof CHOICE_LABELS): ReactElement | false {
    const values = name === "tag" ? [...tags] : listDistinctValues(talks, name);
    // A single tag or language is still a choice, where it sets some talks apart from the others.
    const setsSomeApart =
      name === "tag"
        ? talks.some((talk) => talk.tags.length === 0)
        : name === "language" && talks.some((talk) => !talk.language);
    if (values.length < (setsSomeApart ? 1 : 2)) return false;
    // A link may filter by a room that no longer exists. Add it as an option, or the <select> would wrongly show
    // "All rooms".
    if (filter[name] && !values.includes(filter[name])) values.push(filter[name]);
    return (
      <select
        {...{ name, onChange }}
        aria-label={t(CHOICE_LABELS[name])}
        value={filter[name]}
        autoComplete="off"
        className="field"
      >
        <option value="">{t(`filter.${name}`)}</option>
        {values.map((value) => (
          <option key={value} value={value} dir="auto">
            {(name === "language" && languages.get(value)) || value}
          </option>
        ))}
      </select>
    );
  }

  return (
    <div ref={tools} className="schedule-tools no-react:not-focus-within:hidden">
      {hasFilter && (
        <label className="field-with-icon">
          <Icon name="search" />
          <span className="sr-only">{t("filter.words")}</span>
          <input
            id="filter-words"
            name="q"
            type="search"
            placeholder={t(hasPapers ? "filter.paperHint" : "filter.hint")}
            autoComplete="off"
            value={filter.q}
            onChange={onChange}
            // Build the search index while the keyboard opens, so that the first keystroke is not slow.
            onFocus={schedule.prepareSearch}
            className="field"
          />
        </label>
      )}
      <button
        type="button"
        className="toggle with-star"
        data-needs-react=""
        aria-pressed={showsOwnStars}
        onClick={() => showOwnStars(showsOwnStars ? undefined : view.stars)}
      >
        <span>{t("stars.title")}</span>
        {starCount > 0 && (
          <i className={`count${hasNews ? " has-news" : ""}`}>
            {dates.digits(starred.length) + (hasNews ? "!" : "")}
          </i>
        )}
      </button>
      {hasFilter && (
        <div className="choices">
          {renderSelect("room")}
          {renderSelect("track")}
          {renderSelect("kind")}
          {renderSelect("language")}
          {renderSelect("tag")}
        </div>
      )}
      <div className="views">
        <ZonePicker
          at={(sessions.find(({ dayIndex }) => dayIndex === activeDay) ?? sessions[0])?.start ?? 0}
        />
        {talks.some((talk) => isRecorded(talk, view.now)) && (
          <Toggle name="recorded" value="1" isOn={Boolean(filter.recorded)} label={t("filter.recorded")} />
        )}
        {grids[activeDay ?? -1] && (
          <Toggle name="view" value="table" isOn={view.asTable} label={t("schedule.table")} />
        )}
      </div>
    </div>
  );
}
