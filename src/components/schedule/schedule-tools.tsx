import { type ChangeEvent, type ReactElement, useEffect, useRef } from "react";
import { changeQuery } from "../../hooks/use-query";
import { listDistinctValues } from "../../lib/programme/sessions";
import { TALKS_AT_A_GLANCE } from "../../lib/programme/session-filter";
import { listChanges } from "../../lib/programme/stars";
import { useDates } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { isRecorded, type ScheduleState, showOwnStars } from "./use-schedule";
import { ZonePicker } from "./zone-picker";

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
  const hasFilter = hasPapers || grids.some(Boolean) || talks.length > TALKS_AT_A_GLANCE;

  // Takes over what was typed or chosen before React arrived.
  useEffect(() => {
    for (const { name, value } of tools.current?.querySelectorAll<Field>("[name]") ?? [])
      if (value) changeQuery({ [name]: value });
  }, []);

  function choice(name: "room" | "track" | "kind"): ReactElement | false {
    const values = listDistinctValues(talks, name);
    if (values.length < 2) return false;
    // A link may name a room that the programme no longer has, and the box must not then read "All rooms".
    if (filter[name] && !values.includes(filter[name])) values.push(filter[name]);
    return (
      <select
        {...{ name, onChange }}
        aria-label={t(`session.${name}`)}
        value={filter[name]}
        autoComplete="off"
        className="field"
      >
        <option value="">{t(`filter.${name}`)}</option>
        {values.map((value) => (
          <option key={value} value={value} dir="auto">
            {value}
          </option>
        ))}
      </select>
    );
  }

  return (
    <div ref={tools} className="schedule-tools no-react:hidden">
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
            // While the keyboard opens, so that the first key is as quick as the next.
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
          {choice("room")}
          {choice("track")}
          {choice("kind")}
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
