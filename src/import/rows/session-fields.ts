import { namesABreak } from "../values/break-names";
import type { SheetRules } from "../lists/types";
import { toNameKey } from "../../lib/text/strings";
import type { Session, Speaker } from "../../content/model";
import { type Doubt, createYesNoDoubt } from "../import-error";
import type { Job } from "../job";
import { listFieldKeys } from "../lists";
import type { Row } from "../merge/types";
import type { Table } from "../sheet/types";
import type { Decision } from "../values/decision";
import { hasTitleWords, looksLikeNames } from "../values/names";
import type { Cells } from "./cells";
import { isFlagged, readDecision } from "./decisions";
import { createRowReader } from "./fields";
import { createSpeakerReader } from "./speakers";
import { readTitle } from "./texts";

/** A session whose speakers have yet to get their ids. */
export interface SessionRow extends Row<Session> {
  people: Row<Speaker>[];
}

const GOING_AHEAD = /^(?:scheduled|planned|active|ok|done|tentative|pending)$/i;

const readStatus = (text: string): Decision | Doubt<Decision> =>
  GOING_AHEAD.test(text) ? "accepted" : readDecision(text);

/**
 * Makes a function that asks about a title which looks like a person's name. If the user agrees, it moves the name to
 * the row's speakers.
 */
function createTitleCheck({ rows, headers }: Table, job: Job): (cells: Cells) => void {
  const known = new Set(job.edition.read("speakers").value.map(({ name }) => toNameKey(name)));
  const mayBeAName = (text: string): boolean =>
    text.split(" ").length < 5 && looksLikeNames(text) && !hasTitleWords(text);
  const titles = rows
    .slice(0, 500)
    .flatMap(({ cells }) => cells.topic?.[0]?.text ?? [])
    .filter((text) => !namesABreak(text));
  const areNames =
    !headers.has("speakers") && titles.filter(mayBeAName).length > Math.max(1, titles.length / 4);
  const doubt = createYesNoDoubt(
    "titles",
    "",
    "Are these titles, or the names of people?",
    ["people", "They are the speakers"],
    ["titles", "They are titles"],
    false,
  );
  return (cells) => {
    const { topic, abstract, kind, speakers } = cells.row.cells;
    const [text = "", named] = [topic?.[0]?.text, speakers?.[0]?.text];
    // The title and the speaker may have changed places.
    const isSwapped =
      named !== undefined &&
      named.split(" ").length > 3 &&
      /[ :]\p{Ll}{3}/u.test(named) &&
      !/[,;(]/.test(named);
    const isName =
      known.has(toNameKey(text)) ||
      ((areNames || isSwapped || /^(?:dr|prof)\b/i.test(text)) && mayBeAName(text));
    if (
      !isName ||
      (cells.has("speakers") && !isSwapped) ||
      cells.has("lastName") ||
      !cells.settle(doubt, text)
    )
      return;
    const isShort = abstract?.length === 1 && /^.{1,200}$/.test(abstract[0]?.text ?? "");
    const title = isSwapped
      ? { topic: speakers }
      : isShort
        ? { topic: abstract, abstract: [] }
        : { topic: kind?.length ? [] : topic };
    Object.assign(cells.row.cells, { speakers: topic }, title);
  };
}

/**
 * Reads a row's status. A withdrawn session stays in the schedule, marked as cancelled, but a deleted one is left out.
 */
export function readSessionStatus(cells: Cells): Decision | undefined {
  if (isFlagged(cells, "deleted")) return "refused";
  const said = [...cells.each("status", readStatus), isFlagged(cells, "cancelled") && "withdrawn"];
  return (["refused", "undecided", "withdrawn", "accepted"] as const).find((status) => said.includes(status));
}

/** Makes a function that reads every field of a session except its time. */
export function createSessionReader(
  table: Table,
  rules: SheetRules,
  job: Job,
): (cells: Cells, status?: Decision) => SessionRow {
  const keys = listFieldKeys("schedule").filter((key) => key !== "speakers");
  const readFields = createRowReader(table, rules, keys, job);
  const readPeople = createSpeakerReader(table, job);
  const judgeTitle = createTitleCheck(table, job);
  return (cells, status) => {
    judgeTitle(cells);
    const given = readFields(cells) as Partial<Session>;
    const people = readPeople(cells);
    // "TBA" is accepted as a title. A row with no title at all uses its kind instead, such as "Keynote".
    const typed = cells.typed("topic")[0]?.text;
    const topic =
      given.topic ??
      cells.read("session", readTitle) ??
      (table.missing.has("topic") ? undefined : /[a-z]/i.test(typed ?? "") ? typed : given.kind);
    const isBreak = namesABreak(given.kind ?? "") || (people.length === 0 && namesABreak(topic ?? ""));
    const clears: (keyof Session)[] = [];
    if (status === "accepted") clears.push("status");
    if (people.length === 0 && cells.typed("speakers").length > 0) clears.push("speakers");
    const fields = {
      ...given,
      topic,
      kind: isBreak ? "break" : given.kind === topic && !given.topic ? undefined : given.kind,
      track: isBreak ? undefined : given.track,
      status: status === "withdrawn" ? ("cancelled" as const) : undefined,
    };
    return { origin: cells.origin, fields, people, clears };
  };
}
