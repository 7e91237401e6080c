import { groupBy } from "../../lib/group-by";
import type { Session, Speaker } from "../../content/model";
import { listed, quote } from "../../content/wording";
import type { Row } from "../merge/types";
import { RowError, type ImportProblems } from "../import-error";
import type { Table } from "../sheet/table";
import { namesABreak } from "../values/breaks";
import { safeMarkdown } from "../values/markdown";
import { splitNames } from "../values/names";
import { oneLine, textKey } from "../values/text";
import { publicText, readAddressId, readLink, readRows, unlessPlaceholder } from "./cells";
import { type Calendar, readTiming } from "./timing";

/** A session whose speakers have yet to get their ids. A text is the id of one who is known. */
export interface SessionRow extends Row<Session> {
  people: (string | Row<Speaker>)[];
}

function readStatus(text: string): "cancelled" | "going ahead" {
  if (/^(?:cancell?ed|withdrawn|called off)$/i.test(text)) return "cancelled";
  if (/^(?:confirmed|scheduled|accepted|planned|active|ok|yes|done|tentative|pending)$/i.test(text))
    return "going ahead";
  throw new RowError(`${quote(text)} is not a status. Type "cancelled" or "confirmed", or leave it empty.`);
}

/** Gives the known speakers that a name or an id could mean. */
function speakerFinder(speakers: readonly Speaker[]): (name: string) => Speaker[] {
  const byId = groupBy(speakers, ({ id }) => id);
  const byName = groupBy(
    speakers.filter(({ sample }) => !sample),
    ({ name }) => textKey(name),
  );
  return (name) => {
    const alike = byName.get(textKey(name)) ?? [];
    const exact = alike.filter((speaker) => speaker.name === name);
    return exact.length === 1 ? exact : (byId.get(name) ?? alike);
  };
}

export function sessionRows(
  table: Table,
  calendar: Calendar,
  speakers: readonly Speaker[],
  remarks: ImportProblems,
): SessionRow[] {
  const find = speakerFinder(speakers);
  const peopleAt = new Map<string, SessionRow["people"]>();

  function readPeople(cell: string, where: string): SessionRow["people"] {
    return splitNames(cell, (name) => find(name).length > 0).map((name) => {
      const found = find(name);
      if (found.length < 2) return found[0]?.id ?? { where, fields: { name: publicText(name) } };
      const ids = listed(
        found.map(({ id }) => quote(id)),
        "or",
      );
      throw new RowError(`${quote(name)} is the name of several speakers. Type the id instead: ${ids}.`);
    });
  }

  const rows = readRows<Session>(table, remarks, (cells) => {
    const people = cells.optional("speakers", (cell) => readPeople(cell, cells.where)) ?? [];
    peopleAt.set(cells.where, people);
    const topic = cells.required("topic", oneLine);
    const kind = cells.optional("kind", unlessPlaceholder(oneLine));
    const isBreak = kind === undefined ? people.length === 0 && namesABreak(topic ?? "") : namesABreak(kind);
    const status = cells.optional("status", unlessPlaceholder(readStatus));
    return {
      fields: {
        id: cells.optional("id", unlessPlaceholder(readAddressId)),
        topic,
        ...readTiming(cells, calendar),
        kind: isBreak ? "break" : kind,
        room: cells.optional("room", unlessPlaceholder(oneLine)),
        abstract: cells.optional("abstract", unlessPlaceholder(safeMarkdown)) || undefined,
        status: status === "cancelled" ? status : undefined,
        joinUrl: cells.optional("joinUrl", readLink),
        recordingUrl: cells.optional("recordingUrl", readLink),
        slidesUrl: cells.optional("slidesUrl", readLink),
      },
      clears: status === "going ahead" ? ["status"] : [],
    };
  });
  return rows.map((row) => ({ ...row, people: peopleAt.get(row.where) ?? [] }));
}
