import { memoise } from "../../lib/util/memoise";
import type { CellKind, SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { quote } from "../../content/wording";
import { OTHERS } from "../../lib/text/names";
import { createYesNoDoubt } from "../import-error";
import type { Job } from "../job";
import { dropUndefined } from "../merge/types";
import type { Cell, Table } from "../sheet/types";
import type { PlainObject } from "../types";
import { checkWeekday, isOnlyAMonth, listDateReadings } from "../values/date";
import { type DeadlineContext, splitOldAndNew, detectDateOrder, readDeadlineCell } from "../values/deadline";
import { decodeEntities } from "../values/markup";
import { findLanguage } from "../../content/language-names";
import { profileLinks } from "../values/links";
import { atClock, formatLocalMoment, zoneName } from "../values/moment";
import { readPerson, stripCitationStyle } from "../values/names";
import { oneLine } from "../values/text";
import { DAWN, NOON, readTimeCell } from "../values/time";
import { findZoneInLine, readZone } from "../values/zone";
import type { Cells } from "./cells";
import { findZoneNearby, getZoneContext, noteWeekday, readDeadlineZone, readHeaderZone } from "./timing";
import { isFlagged } from "./decisions";
import {
  createNamesReader,
  readAddressId,
  readLinkCell,
  readMarkdown,
  readName,
  readPlainLine,
  readPublicId,
  readPublicName,
  readPublicText,
  readTitle,
  settleMarkup,
} from "./texts";
import type { Presentation } from "../../content/lists/presentations";
import type { Session } from "../../content/model";
import { isBreak } from "../../lib/programme/sessions";
import { MINUTE } from "../../lib/time/dates";
import { groupBy } from "../../lib/util/group-by";
import { formatIsoDate, formatMoment, readInstant } from "../../lib/time/moment";

/** Finds the word that tells similar headers apart: "poster" in "Poster ID", or "2" in "Session 2". */
const findHeaderMark = (header: string): string =>
  /oral|poster|spotlight|demo|talk|\d+/i.exec(header)?.[0].toLowerCase() ?? "";

/** Gives a paper's sessions, each with the time and the board that belong to its column. */
function createPresentationsReader(table: Table, job: Job): (cells: Cells) => PlainObject {
  const headers =
    table.headers.get("session") ?? (job.options.set?.session ? ["session, as set for all rows"] : []);
  const talks =
    headers.length > 0 ? job.edition.read("schedule").value.filter((session) => !isBreak(session)) : [];
  const [byId, byTopic] = [
    groupBy(talks, ({ id }) => toTextKey(id)),
    groupBy(talks, ({ topic }) => toTextKey(topic)),
  ];
  const context = getZoneContext(job);

  /** The header of the session that a time or a board belongs to. */
  function findSessionHeader(field: string, { header }: Cell, filled: readonly string[]): string | undefined {
    const marked = (mark: string): string | undefined =>
      headers.find((each) => findHeaderMark(each) === mark);
    const own = findHeaderMark(header)
      ? marked(findHeaderMark(header))
      : field === "board"
        ? marked("poster")
        : undefined;
    return own ?? (filled.length === 1 ? filled[0] : headers[0]);
  }

  function readPresentationTime(session: Session, cells: Cells, cell: Cell): string {
    const { start, date: typedDate, zone: named = readHeaderZone(cell, context) } = readTimeCell(cell.text);
    const opens = readInstant(session.start, context.zone) ?? 0;
    const day = formatIsoDate(opens, context.zone);
    const date = typedDate
      ? (listDateReadings(typedDate, [job.edition.year]).toSorted(
          (a, b) => Number(b === day) - Number(a === day),
        )[0] ?? day)
      : day;
    const zone = named ?? cells.row.zone;
    const at = atClock(
      date,
      start.minutes,
      zone ? readZone(zone, date, context) : (context.asked ?? context.zone),
    );
    // "2:15" in a session that opens at 14:00 is in the afternoon.
    const instant = start.vague && opens - at > DAWN * MINUTE ? at + NOON * MINUTE : at;
    return date === day
      ? formatMoment(instant, context.zone).slice(11)
      : formatLocalMoment(instant, context.zone);
  }

  return (cells) => {
    const found = cells.each("session", (text, { header }) => {
      const key = toTextKey(readTitle(text));
      const [session, other] = byId.get(key) ?? byTopic.get(key) ?? [];
      if (session && !other) return { session, header };
      const why = other ? "several have that title" : "the schedule has no such session";
      return void cells.note(`The session ${quote(text)} is left out: ${why}.`, "Type the id of a session.");
    });
    const presentations = found.map(({ session }): Presentation => ({ session: session.id }));
    for (const field of ["start", "board"] as const) {
      cells.each(field, (text, cell) => {
        const owner = findSessionHeader(
          field,
          cell,
          cells.all("session").map(({ header }) => header),
        );
        const at = found.findIndex(({ header }) => header === owner);
        const [presentation, { session } = {}] = [presentations[at], found[at]];
        if (!presentation || !session)
          cells.note(`Under ${quote(cell.header)}: ${quote(text)} is left out, for having no session.`);
        else
          presentation[field] =
            field === "start" ? readPresentationTime(session, cells, cell) : readPublicId(text);
      });
    }
    const [first, second] = presentations;
    return second || first?.start || first?.board ? { presentations } : { session: first?.session };
  };
}

/**
 * Reads one column of a row. It usually returns one field, but a deadline such as "1-3 June" gives both `date` and
 * `until`.
 */
type FieldReader = (cells: Cells, field: string) => PlainObject;

const one =
  (read: (cells: Cells, field: string) => unknown): FieldReader =>
  (cells, field) => ({ [field]: read(cells, field) });
const line = (read: (text: string) => string): FieldReader =>
  one((cells, field) => cells.read(field, read) || undefined);
const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

/** Commas divide tags only in a cell without semicolons or line breaks, so "Law, ethics; Beginner" is two tags. */
function readTags(cells: Cells, field: string): string[] | undefined {
  const tags = cells.each(field, (text) =>
    text.split(/[;\n]/.test(text) ? /[;\n]/ : ",").map(readPublicText),
  );
  return some([...new Set(tags.flat().filter(Boolean))]);
}

function readLinks(cells: Cells, field: string): { label: string; url: string }[] | undefined {
  const links = cells.each(field, (text, { header, link }) => {
    const found = profileLinks(link ?? decodeEntities(text), header);
    if (found.length === 0)
      cells.note(`Under ${quote(oneLine(header))}: there is no web address, so it is left out.`);
    return found;
  });
  return some([...new Map(links.flat().map((link) => [link.url, link])).values()]);
}

const CURRENCY = /\p{Sc}|\b(?!FEE|VAT|GST|NON|PHD|ACM)[A-Z]{3}\b/u;

/** An amount without a currency takes it from a column of that name, or from a header such as "Fee (USD)". */
function readPrice(cells: Cells, field: string): string | undefined {
  return cells.read(field, (text, { header }) => {
    const price = readPlainLine(text);
    const currency = cells.read("currency", readPlainLine) ?? CURRENCY.exec(header)?.[0];
    if (!/^\p{Nd}[^%]*$/u.test(price.replace(/\(.*/, "")) || CURRENCY.test(price)) return price;
    if (currency && toTextKey(price).includes(toTextKey(currency))) return price;
    if (currency) return `${currency}${currency.length > 1 ? " " : ""}${price}`;
    if (!/\p{L}/u.test(price))
      cells.note(`The price ${quote(text)} has no currency.`, {
        to: "give all of them one",
        use: "set",
        value: "currency=EUR",
      });
    return price;
  });
}

function createDeadlineReader(table: Table, job: Job): FieldReader {
  const typed = table.rows.flatMap(({ cells }) =>
    ["date", "until", "was"].flatMap((field) => cells[field]?.[0]?.text ?? []),
  );
  const context: DeadlineContext = {
    ...getZoneContext(job),
    year: job.edition.year,
    dateOrder: job.options.dateOrder ?? detectDateOrder(typed),
  };
  const lastDay = job.edition.read("event").value.days?.toSorted().at(-1);
  const [before, own] = [String(context.year - 1), String(context.year)];
  const yearDoubt = createYesNoDoubt(
    "year",
    "",
    "In which year are these dates?",
    [before, `In ${before}`],
    [own, `In ${own}`],
    false,
  );
  let isAssumed = false;
  return (cells, field) => {
    // If a sheet has columns of old and new dates and this row has only the old one, that is its current date.
    const target = field === "was" && !cells.has("date") ? "date" : field;
    const read = cells.read(field, (text, cell) => {
      if (target === "date" && isOnlyAMonth(text)) return undefined;
      const [clock] = field === "until" ? [] : cells.all("time");
      const headers = [
        clock?.header,
        cell.header,
        ...["date", "was"].map((each) => table.headers.get(each)?.[0]),
      ];
      const zone = findZoneNearby(
        cells,
        () => headers.map((header = "") => readDeadlineZone(header, context)).find(Boolean),
        context,
      );
      const time = clock?.text ?? cells.row.clock;
      const inYear = (year: number): ReturnType<typeof readDeadlineCell> =>
        readDeadlineCell(text, { time: time ? readTimeCell(time) : undefined, zone }, { ...context, year });
      const hasYear = /\d{4}|\d\D\d+\D\d/.test(text.replace(/\d:\d\d/g, ""));
      // A date with no year that would fall after the congress may be of the year before.
      const isLate = !hasYear && inYear(context.year).date.slice(0, 10) > (lastDay ?? "");
      const deadline = inYear(isLate && cells.settle(yearDoubt, text) ? context.year - 1 : context.year);
      if (!zone && !isAssumed && !/AoE|T/.test(deadline.date) && !findZoneInLine(`time ${text}`)) {
        isAssumed = true;
        job.problems.note(`Dates that name no zone are read in ${zoneName(context.asked ?? context.zone)}.`, {
          to: "read them in another, such as AoE",
          use: "timeZone",
        });
      }
      noteWeekday(cells, [checkWeekday(splitOldAndNew(text)[1].trim(), deadline.date)]);
      return deadline;
    });
    // A period that is typed as a span ends with its last day.
    return target === "date"
      ? { ...read }
      : { [field]: field === "until" ? (read?.until ?? read?.date) : read?.date };
  };
}

/** How each kind of cell becomes a field of an entry. */
function createFieldReaders(table: Table, job: Job): Partial<Record<CellKind, FieldReader>> {
  const getNamesReader = memoise((field: string) => createNamesReader(table, field, stripCitationStyle));
  // Labels are often typed with a final colon, as in "Chair:", and it is removed.
  const label = (read: (text: string) => string): FieldReader =>
    line((text) => read(text).replace(/ ?:$/, ""));
  const findImage = (cells: Cells, field: string): string | undefined =>
    cells.read(field, (text) => job.edition.findImage(text));
  return {
    id: line(readPublicId),
    addressId: (cells, field) => ({ ...cells.read(field, readAddressId) }),
    text: label(readPublicText),
    place: line(readPublicText),
    post: label(readPublicText),
    format: label(readPlainLine),
    title: line(readTitle),
    name: one(readName),
    names: one((cells, field) => {
      const texts = cells.has("lastName") ? [readName(cells, field) ?? ""] : getNamesReader(field)(cells);
      const names = texts.flatMap(
        (text) => cells.attempt(() => settleMarkup(cells, readPublicName(readPerson(text).name))) ?? [],
      );
      const hasOthers =
        field === "authors" && /\b(?:et al\.?|and others);?$/.test(cells.all(field).at(-1)?.text ?? "");
      return some(
        hasOthers && names.length > 0 ? [...names.filter((name) => name !== OTHERS), OTHERS] : names,
      );
    }),
    language: one((cells, field) =>
      cells.read(field, (text) => {
        const code = findLanguage(text);
        if (!code)
          cells.note(
            `${quote(text)} is not one language, and is left out.`,
            'Type it like "German" or "de".',
          );
        return code;
      }),
    ),
    tags: one(readTags),
    markdown: one(readMarkdown),
    link: one(readLinkCell),
    links: one(readLinks),
    flag: one((cells, field) => isFlagged(cells, field) || undefined),
    price: one(readPrice),
    deadline: createDeadlineReader(table, job),
    session: createPresentationsReader(table, job),
    portrait: one(findImage),
    image: one((cells, field) => {
      const [cell] = cells.all(field);
      const found = findImage(cells, field);
      if (cell && !found)
        cells.note(
          `${quote(cell.text)} is left out, since it is no file in the edition's folder.`,
          "Put the file there, and import again.",
        );
      return found;
    }),
  };
}

/**
 * Makes a function that reads the fields in `keys` from a row. Other columns, such as "currency", only help to read
 * those.
 */
export function createRowReader(
  table: Table,
  rules: SheetRules,
  keys: readonly string[],
  job: Job,
): (cells: Cells) => PlainObject {
  const readers = createFieldReaders(table, job);
  const columns = Object.entries(rules.columns).filter(([field]) => keys.includes(field));
  const [extra = "", { prefixes = "" } = {}] =
    Object.entries(rules.columns).find(([, rule]) => rule.prefixes) ?? [];
  return (cells) => {
    const read = columns.map(([field, { holds }]) => dropUndefined(readers[holds]?.(cells, field) ?? {}));
    const fields = Object.assign({}, ...read) as PlainObject;
    const prefix = cells.read(extra, readTitle);
    if (prefix && typeof fields[prefixes] === "string") fields[prefixes] = `${prefix}: ${fields[prefixes]}`;
    // A date that is the same as the former one has not moved.
    return fields.was === fields.date ? dropUndefined({ ...fields, was: undefined }) : fields;
  };
}
