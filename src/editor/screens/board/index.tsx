import { type ReactElement, useCallback, useMemo, useState } from "react";
import type { Problem, SourceLocation } from "../../../content/problem";
import { count } from "../../../content/wording";
import { groupFields } from "../../../content/model/field-tree";
import { formatIsoDate } from "../../../lib/time/moment";
import { dayAnchor } from "../../../lib/addresses/routes";
import { listAddress, newAddress, pageAddress } from "../../addresses";
import { listFormKeys } from "../../collections/collection";
import { useDraft } from "../../drafts/use-draft";
import { describeEdit } from "../../forms/describe";
import { type EntryValue, isSame, MARK, rebase, type Versions } from "../../../changes/values";
import { findPreviewPath } from "../../preview/page-of";
import { useTrial } from "../../preview/use-trial";
import { showProblem } from "../../problems/shown-problems";
import { saveAndTell } from "../../shell/notice";
import { Page, type ScreenProps } from "../../shell/page";
import { useTask } from "../../shell/use-task";
import { Workbench } from "../../shell/workbench";
import { Chosen } from "./chosen";
import { Grid } from "./grid";
import { moveSession, movePapers, toBoardSession } from "./sessions";

const LISTS = ["schedule", "papers"] as const;

type ListName = (typeof LISTS)[number];

/** The entries that were changed, by their ids, and what was done to them. */
type Arranged = Record<ListName, Record<string, Versions<EntryValue>>> & { steps: Record<string, string> };

const NOTHING: Arranged = { schedule: {}, papers: {}, steps: {} };

const listEdits = (work: Arranged, list: ListName): Versions<EntryValue>[] =>
  Object.values(work[list]).filter(({ base, wanted }) => !isSame(base, wanted));

const dayLabel = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

/** The programme as rooms by time. All that is arranged on it is one save. */
export function BoardPage({ editor }: ScreenProps): ReactElement {
  const { store, drafts, year, zone = "UTC" } = editor;
  const schedule = editor.getCollection("schedule");
  const task = useTask();
  // Others may change the sessions while work on the board is unsaved, and the board then shows their changes too.
  const rebaseWork = useCallback(
    (stale: Arranged): Arranged => {
      function rebaseList(list: ListName): Arranged[ListName] {
        const { entries, fields } = editor.getCollection(list);
        const present = new Map(entries().map((entry) => [String(entry.id), { ...entry, [MARK]: entry.id }]));
        const edits = Object.entries(stale[list]).map(([id, edit]) => [
          id,
          present.has(id) ? rebase(groupFields(fields), edit, present.get(id)) : edit,
        ]);
        return Object.fromEntries(edits) as Arranged[ListName];
      }
      return { ...stale, schedule: rebaseList("schedule"), papers: rebaseList("papers") };
    },
    [editor],
  );
  const draft = useDraft(drafts, {
    key: `${year} board`,
    address: pageAddress("board", year),
    initial: NOTHING,
    getLabel: () => `Programme board of ${year}`,
    isChanged: (work) => LISTS.some((list) => listEdits(work, list).length > 0),
    rebase: rebaseWork,
  });
  const { work } = draft;
  // Entries are marked by their id, not their position, since others may change the lists while this work is
  // unsaved.
  const [sessions = [], papers = []] = useMemo(
    () =>
      LISTS.map((list) =>
        editor
          .getCollection(list)
          .entries()
          .map((entry) => work[list][String(entry.id)]?.wanted ?? { ...entry, [MARK]: entry.id }),
      ),
    [editor, work],
  );
  const slots = useMemo(
    () => sessions.flatMap((entry) => toBoardSession(entry, zone) ?? []),
    [sessions, zone],
  );
  const [{ days: planned } = {}] = editor.getCollection("event").entries();
  const days = [
    ...new Set([...(Array.isArray(planned) ? planned.map(String) : []), ...slots.map(({ day }) => day)]),
  ]
    .filter((day) => Date.parse(day))
    .sort();
  const [day, setDay] = useState(
    () => days.find((each) => each === formatIsoDate(Date.now(), zone)) ?? days[0],
  );
  const [mark, setMark] = useState<string>();

  const plan = useCallback(
    () =>
      LISTS.flatMap((list) => {
        const edits = listEdits(work, list);
        const edit = { base: edits.map(({ base }) => base), wanted: edits.map(({ wanted }) => wanted) };
        return edits.length > 0 ? editor.getCollection(list).toEdits(edit) : [];
      }),
    [editor, work],
  );
  const trial = useTrial(store, plan, schedule.getFile({}));
  const clashes = useMemo(() => {
    const found = new Map<string, string[]>();
    const add = ({ id }: EntryValue, text: string): unknown =>
      found.set(String(id), [...(found.get(String(id)) ?? []), text]);
    for (const { entry, path = "", file, message, source } of trial?.problems ?? []) {
      if (!trial || !entry || file !== schedule.getFile({}) || !/^(start|minutes|day|room)$/.test(path))
        continue;
      add(entry, message);
      if (!source || !("other" in source.values)) continue;
      // The checker reports an overlap once, and the board marks both sessions.
      const other = source.values.other as SourceLocation;
      const mirrored = showProblem(
        { ...source, ...other, values: { ...source.values, other: source } } as Problem,
        trial.folder,
      );
      if (mirrored.entry) add(mirrored.entry, mirrored.message);
    }
    return found;
  }, [trial, schedule]);

  function record(list: ListName, entries: EntryValue[]): void {
    const before = new Map((list === "papers" ? papers : sessions).map((entry) => [entry.id, entry]));
    draft.update((now) => {
      const edits = entries.map((wanted) => [
        wanted.id,
        { base: now[list][String(wanted.id)]?.base ?? before.get(wanted.id), wanted },
      ]);
      return { ...now, [list]: { ...now[list], ...Object.fromEntries(edits) } };
    });
  }

  function change(list: ListName, entries: EntryValue[], step = "", kind = step): void {
    record(list, entries);
    draft.update((now) => ({ ...now, steps: { ...now.steps, [kind]: step } }));
    for (const entry of list === "schedule" ? entries : []) {
      const [before, after] = [slots.find((slot) => slot.mark === entry.id), toBoardSession(entry, zone)];
      const latest = papers.map((paper) => draft.current().papers[String(paper.id)]?.wanted ?? paper);
      if (before && after) record("papers", movePapers(latest, before, after));
      if (entry.id === mark) setDay(after?.day);
    }
  }

  function describeWork(): string {
    const [moves, placed] = [listEdits(work, "schedule"), listEdits(work, "papers")];
    const steps = Object.values(work.steps);
    if (steps.length === 1 && steps[0]) return steps[0];
    if (moves.length === 1 && !steps.some(Boolean))
      return describeEdit(schedule, moves[0]?.base, moves[0]?.wanted);
    return `Rearranged ${count(moves.length, "session")}${placed.length > 0 ? ` and ${count(placed.length, "paper")}` : ""}`;
  }

  async function save(): Promise<void> {
    await saveAndTell(store, { message: describeWork(), plan });
    draft.discard(work);
  }

  const newLink = (
    <a className="button" href={newAddress(year, schedule.name)}>
      New session
    </a>
  );
  if (slots.length === 0)
    return (
      <Page title="Programme board" actions={newLink}>
        <div className="empty">
          <p>There is no session to arrange yet.</p>
          <a className="button" href={pageAddress("import", year, { list: schedule.name })}>
            Import a programme
          </a>
        </div>
      </Page>
    );

  const listRooms = (entries: readonly EntryValue[]): string[] => [
    ...new Set(entries.map(({ room }) => String(room ?? ""))),
  ];
  // The saved sessions are listed first, so that a room keeps its column even when its last session is moved away.
  const rooms = listRooms([...schedule.entries(), ...sessions]).sort((a, b) => Number(!a) - Number(!b));
  const ofDay = slots.filter((slot) => slot.day === day);
  const chosen = ofDay.find((slot) => slot.mark === mark);
  return (
    <Workbench
      isWide
      editor={editor}
      title="Programme board"
      actions={newLink}
      draft={draft}
      trial={trial}
      findPath={(map) =>
        `${findPreviewPath(editor, schedule, {}, map)}#${dayAnchor(days.indexOf(day ?? ""))}`
      }
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      <div className="row between">
        <div className="tabs" role="group" aria-label="Day">
          {days.map((each) => (
            <button key={each} type="button" aria-pressed={each === day} onClick={() => setDay(each)}>
              {dayLabel.format(Date.parse(each))}
              {slots.some((slot) => slot.day === each && clashes.has(slot.mark)) && (
                <span className="dot" role="img" aria-label="has a clash" />
              )}
            </button>
          ))}
        </div>
        <p role="status" className={clashes.size > 0 ? "failure" : "quiet"}>
          {trial &&
            (clashes.size > 0 ? `${count(clashes.size, "session clashes", "sessions clash")}` : "No clashes")}
        </p>
      </div>
      <p className="hint" id="board-keys">
        Choose a session to move, swap or shift it. You can also drag it or its lower edge, or use the arrow
        keys; with Shift they change its length.
      </p>
      <div className="arranging">
        {ofDay.length > 0 ? (
          <Grid
            slots={ofDay}
            rooms={rooms}
            chosen={mark}
            clashes={clashes}
            onChoose={setMark}
            onMove={(slot, move) => change("schedule", [moveSession(slot, move)])}
          />
        ) : (
          <p className="empty">This day has no session yet.</p>
        )}
        {chosen && (
          <Chosen
            slot={chosen}
            all={slots}
            days={days}
            rooms={rooms}
            papers={papers}
            clashes={clashes.get(chosen.mark) ?? []}
            address={listAddress(year, schedule.name, listFormKeys(sessions)[sessions.indexOf(chosen.entry)])}
            savedFrom={(toBoardSession(work.schedule[chosen.mark]?.base ?? {}, zone) ?? chosen).from}
            change={change}
            onClose={() => setMark(undefined)}
          />
        )}
      </div>
    </Workbench>
  );
}
