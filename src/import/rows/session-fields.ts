import { schedule } from "../../content/lists/schedule";
import { namesABreak } from "../../content/lists/break-names";
import type { SheetRules } from "../../content/lists/sheet";
import type { Session, Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import { fixWith } from "../flags";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { Row } from "../merge/types";
import type { Table } from "../sheet/read-table";
import { type Decision, decisionIn } from "../values/decision";
import type { Cells } from "./cells";
import { isFlagged } from "./decisions";
import { rowReader } from "./list-rows";
import { speakerReader } from "./speakers";
import { titleLine } from "./texts";

/** A session whose speakers have yet to get their ids. */
export interface SessionRow extends Row<Session> {
  people: Row<Speaker>[];
}

const GOING_AHEAD = /^(?:scheduled|planned|active|ok|done|tentative|pending)$/i;

function readStatus(text: string): Decision {
  const decision = GOING_AHEAD.test(text) ? "accepted" : decisionIn(text);
  if (decision) return decision;
  const words = 'Type "cancelled" or "confirmed", or leave the column out with';
  throw new ImportError(
    `${quote(text)} is not a status.`,
    ...fixWith(words, { columns: [{ field: "status", header: "" }] }),
  );
}

/** What a row's status says. A session that is withdrawn keeps its place, as a cancelled one; a deleted one does not. */
export function statusOf(cells: Cells): Decision | undefined {
  if (isFlagged(cells, "deleted")) return "refused";
  const said = [...cells.each("status", readStatus), isFlagged(cells, "cancelled") && "withdrawn"];
  return (["refused", "undecided", "withdrawn", "accepted"] as const).find((status) => said.includes(status));
}

/** Reads all of a row but its time. */
export function sessionReader(
  table: Table,
  rules: SheetRules,
  job: Job,
): (cells: Cells, status?: Decision) => SessionRow {
  const keys = Object.keys(schedule.entry.shape).filter((key) => key !== "speakers");
  const readFields = rowReader(table, rules, keys, job);
  const readPeople = speakerReader(job.edition.read("speakers").value, job);
  return (cells, status) => {
    const given = readFields(cells) as Partial<Session>;
    const people = readPeople(cells);
    // "TBA" is a title like any other, and a row without one may be known by its kind.
    const typed = cells.typed("topic")[0]?.text;
    const topic =
      given.topic ??
      cells.read("session", titleLine) ??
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
