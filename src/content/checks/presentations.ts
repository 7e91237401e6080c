import { isBreak } from "../../lib/programme/sessions";
import { MINUTE } from "../../lib/time/dates";
import { formatMoment, readInstant } from "../../lib/time/moment";
import type { EditionWith } from "../lists/list";
import { type Presentation, presentationStart } from "../lists/presentations";
import type { Session } from "../lists/schedule-entry";
import { createGuesser } from "../near-miss";
import type { ProblemList } from "../problem";

interface Read {
  papers: { session?: string; presentations?: Presentation[] };
  schedule: Session;
}

/** Each presentation of a paper needs a session with a page, a time within it, and a board of its own. */
export function checkPresentations({ json }: EditionWith<Read>, problems: ProblemList): void {
  const { papers, schedule, event } = json;
  if (!schedule.valid) return;
  const zone = event.valid?.timeZone ?? "UTC";
  const sessions = new Map(schedule.valid.flatMap((session) => (session?.id ? [[session.id, session]] : [])));
  const guess = createGuesser([...sessions.keys()]);
  const boards = new Map<string, number>();

  function checkSession(id: string | undefined, ...path: (string | number)[]): void {
    const session = sessions.get(id ?? "");
    if (id === undefined || (session && !isBreak(session))) return;
    if (session) return problems.error(papers.locate(...path, "session"), "paper-in-break", { id });
    problems.error(
      papers.locate(...path, "session"),
      "unknown-session",
      { id, guess: guess(id) },
      { kind: "remove-value" },
    );
  }

  function checkStart(start: string, id: string, ...path: (string | number)[]): void {
    const { start: opens = "", minutes } = sessions.get(id) ?? {};
    const from = readInstant(opens, zone);
    if (from === undefined || minutes === undefined) return;
    const [at, until] = [presentationStart(start, from, zone), from + minutes * MINUTE];
    if (at !== undefined && at >= from && at < until) return;
    problems.warning(papers.locate(...path, "start"), "outside-session", {
      start,
      id,
      from: formatMoment(from, zone),
      until: formatMoment(until, zone).slice(11),
    });
  }

  papers.valid?.forEach((paper, index) => {
    checkSession(paper?.session, index);
    paper?.presentations?.forEach((each, at) => {
      const { session, start, board } = each ?? {};
      const path = [index, "presentations", at];
      checkSession(session, ...path);
      if (session && start) checkStart(start, session, ...path);
      if (!session || !board) return;
      const key = `${session}\n${board.toLowerCase()}`;
      const other = boards.get(key);
      if (other === undefined) return void boards.set(key, index);
      problems.warning(papers.locate(...path, "board"), "board-twice", {
        board,
        other: papers.locate(other),
      });
    });
  });
}
