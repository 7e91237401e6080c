import type { CellKind } from "../../content/lists/sheet";
import { textKey } from "../../content/lists/sheet-keys";
import { quote } from "../../content/wording";
import { isBreak } from "../../lib/breaks";
import { groupBy } from "../../lib/group-by";
import type { Job } from "../job";
import type { Table } from "../sheet/read-table";
import type { Fields } from "../store/json-values";
import { isOnlyAMonth, weekdayDoubt } from "../values/date";
import { type DeadlineContext, oldAndNew, orderOf, readDeadline } from "../values/deadline";
import { decodeEntities } from "../values/html";
import { profileLinks } from "../values/links";
import { hasGuessedAffiliation, readAuthors } from "../values/names";
import { oneLine } from "../values/text";
import { readTimeCell } from "../values/time-cell";
import type { Cells } from "./cells";
import { noteWeekday } from "./days";
import { isFlagged } from "./decisions";
import { deadlineZone, zoneBeside, zoneContext } from "./header-zone";
import {
  plainLine,
  publicId,
  publicName,
  publicText,
  readAddressId,
  readLinkCell,
  readMarkdown,
  readName,
  titleLine,
  withoutMarkup,
} from "./texts";

/** Gives the fields that the cells of one column make. That is mostly one: the field of the column. */
export type FieldReader = (cells: Cells, field: string) => Fields;

const one =
  (read: (cells: Cells, field: string) => unknown): FieldReader =>
  (cells, field) => ({ [field]: read(cells, field) });
const line = (read: (text: string) => string): FieldReader =>
  one((cells, field) => cells.read(field, read) || undefined);
const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

function readNames(cells: Cells, field: string): string[] | undefined {
  const names = cells.each(field, (text) => {
    const people = readAuthors(withoutMarkup(text));
    if (hasGuessedAffiliation(text, people))
      cells.note(
        "What follows a name is read as an affiliation, and left out.",
        'If it is a name too, put ";" before it.',
      );
    return people.map(({ name }) => publicName(name));
  });
  return some(names.flat());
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
    const price = plainLine(text);
    const currency = cells.read("currency", plainLine) ?? CURRENCY.exec(header)?.[0];
    if (!/^\p{Nd}[^%]*$/u.test(price.replace(/\(.*/, "")) || CURRENCY.test(price)) return price;
    if (currency && textKey(price).includes(textKey(currency))) return price;
    if (currency) return `${currency}${currency.length > 1 ? " " : ""}${price}`;
    if (!/\p{L}/u.test(price))
      cells.note(`The price ${quote(text)} has no currency.`, "Give all of them one with --set currency=EUR");
    return price;
  });
}

function deadlineReader(table: Table, job: Job): FieldReader {
  const typed = table.rows.flatMap(({ cells }) =>
    ["date", "until", "was"].flatMap((field) => cells[field]?.[0]?.text ?? []),
  );
  const context: DeadlineContext = {
    ...zoneContext(job),
    year: job.edition.year,
    dateOrder: job.options.dateOrder ?? orderOf(typed),
  };
  return (cells, field) => {
    // Beside a column of new dates, a row that has none has not moved.
    const target = field === "was" && !cells.has("date") ? "date" : field;
    const read = cells.read(field, (text, cell) => {
      if (target === "date" && isOnlyAMonth(text)) return undefined;
      const [clock] = field === "until" ? [] : cells.all("time");
      const headers = [clock?.header, cell.header, ...["date", "was"].map((each) => table.headers.get(each))];
      const zone = zoneBeside(
        cells,
        () => headers.map((header = "") => deadlineZone(header, context)).find(Boolean),
        context,
      );
      if (!/\d{4}|\d\D\d+\D\d/.test(text))
        cells.note(`${quote(text)} has no year, and is read as in ${context.year}.`);
      const deadline = readDeadline(text, { time: clock && readTimeCell(clock.text), zone }, context);
      noteWeekday(cells, [weekdayDoubt(oldAndNew(text)[1].trim(), deadline.date)]);
      return deadline;
    });
    // A period that is typed as a span ends with its last day.
    return target === "date"
      ? { ...read }
      : { [field]: field === "until" ? (read?.until ?? read?.date) : read?.date };
  };
}

function sessionReader(table: Table, { edition, options }: Job): FieldReader {
  const talks =
    table.headers.has("session") || options.set?.session
      ? edition.read("schedule").value.filter((session) => !isBreak(session))
      : [];
  const [byId, byTopic] = [
    groupBy(talks, ({ id }) => textKey(id)),
    groupBy(talks, ({ topic }) => textKey(topic)),
  ];
  return one((cells, field) =>
    cells.read(field, (text) => {
      const key = textKey(titleLine(text));
      const [session, other] = byId.get(key) ?? byTopic.get(key) ?? [];
      if (session && !other) return session.id;
      cells.note(
        `The session ${quote(text)} is left out: ${other ? "several have that title" : "the schedule has none such"}.`,
        "Type the id of a session.",
      );
      return undefined;
    }),
  );
}

/** How each kind of cell becomes a field of an entry. */
export function fieldReaders(table: Table, job: Job): Partial<Record<CellKind, FieldReader>> {
  const findImage = (cells: Cells, field: string): string | undefined =>
    cells.read(field, (text) => job.edition.findImage(text));
  return {
    id: line(publicId),
    addressId: (cells, field) => ({ ...cells.read(field, readAddressId) }),
    text: line(publicText),
    post: line(publicText),
    format: line(plainLine),
    title: line(titleLine),
    name: one(readName),
    names: one(readNames),
    markdown: one(readMarkdown),
    link: one(readLinkCell),
    links: one(readLinks),
    flag: one((cells, field) => isFlagged(cells, field) || undefined),
    price: one(readPrice),
    deadline: deadlineReader(table, job),
    session: sessionReader(table, job),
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
