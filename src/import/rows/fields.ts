import { memoise } from "../../lib/util/memoise";
import type { CellKind, SheetRules } from "../lists/types";
import { textKey } from "../../lib/text/keys";
import { quote } from "../../content/wording";
import { OTHERS } from "../../lib/text/names";
import { either } from "../import-error";
import type { Job } from "../job";
import { dropUndefined } from "../merge/types";
import type { Table } from "../sheet/types";
import type { PlainObject } from "../types";
import { isOnlyAMonth, weekdayDoubt } from "../values/date";
import { type DeadlineContext, oldAndNew, detectDateOrder, readDeadlineCell } from "../values/deadline";
import { decodeEntities } from "../values/html";
import { findLanguage } from "../values/language";
import { profileLinks } from "../values/links";
import { zoneName } from "../values/moment";
import { readPerson, stripCitationStyle } from "../values/names";
import { oneLine } from "../values/text";
import { readTimeCell } from "../values/time-cell";
import { zoneInLine } from "../values/zone";
import type { Cells } from "./cells";
import { noteWeekday } from "./days";
import { isFlagged } from "./decisions";
import { deadlineZone, zoneBeside, zoneContext } from "./header-zone";
import { presentationsReader } from "./presentations";
import {
  namesReader,
  plainLine,
  publicId,
  publicName,
  publicText,
  readAddressId,
  readLinkCell,
  readMarkdown,
  readName,
  settleMarkup,
  titleLine,
} from "./texts";

/** Gives the fields that the cells of one column make. That is mostly one: the field of the column. */
type FieldReader = (cells: Cells, field: string) => PlainObject;

const one =
  (read: (cells: Cells, field: string) => unknown): FieldReader =>
  (cells, field) => ({ [field]: read(cells, field) });
const line = (read: (text: string) => string): FieldReader =>
  one((cells, field) => cells.read(field, read) || undefined);
const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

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
      cells.note(`The price ${quote(text)} has no currency.`, {
        to: "give all of them one",
        use: "set",
        value: "currency=EUR",
      });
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
    dateOrder: job.options.dateOrder ?? detectDateOrder(typed),
  };
  const lastDay = job.edition.read("event").value.days?.toSorted().at(-1);
  const [before, own] = [String(context.year - 1), String(context.year)];
  const yearDoubt = either(
    "year",
    "",
    "In which year are these dates?",
    [before, `In ${before}`],
    [own, `In ${own}`],
    false,
  );
  let isAssumed = false;
  return (cells, field) => {
    // Beside a column of new dates, a row that has none has not moved.
    const target = field === "was" && !cells.has("date") ? "date" : field;
    const read = cells.read(field, (text, cell) => {
      if (target === "date" && isOnlyAMonth(text)) return undefined;
      const [clock] = field === "until" ? [] : cells.all("time");
      const headers = [
        clock?.header,
        cell.header,
        ...["date", "was"].map((each) => table.headers.get(each)?.[0]),
      ];
      const zone = zoneBeside(
        cells,
        () => headers.map((header = "") => deadlineZone(header, context)).find(Boolean),
        context,
      );
      const time = clock?.text ?? cells.row.clock;
      const inYear = (year: number): ReturnType<typeof readDeadlineCell> =>
        readDeadlineCell(text, { time: time ? readTimeCell(time) : undefined, zone }, { ...context, year });
      const hasYear = /\d{4}|\d\D\d+\D\d/.test(text.replace(/\d:\d\d/g, ""));
      // A date with no year that would fall after the congress may be of the year before.
      const isLate = !hasYear && inYear(context.year).date.slice(0, 10) > (lastDay ?? "");
      const deadline = inYear(isLate && cells.settle(yearDoubt, text) ? context.year - 1 : context.year);
      if (!zone && !isAssumed && !/AoE|T/.test(deadline.date) && !zoneInLine(`time ${text}`)) {
        isAssumed = true;
        job.problems.note(`Dates that name no zone are read in ${zoneName(context.asked ?? context.zone)}.`, {
          to: "read them in another, such as AoE",
          use: "timeZone",
        });
      }
      noteWeekday(cells, [weekdayDoubt(oldAndNew(text)[1].trim(), deadline.date)]);
      return deadline;
    });
    // A period that is typed as a span ends with its last day.
    return target === "date"
      ? { ...read }
      : { [field]: field === "until" ? (read?.until ?? read?.date) : read?.date };
  };
}

/** How each kind of cell becomes a field of an entry. */
function fieldReaders(table: Table, job: Job): Partial<Record<CellKind, FieldReader>> {
  const namesIn = memoise((field: string) => namesReader(table, field, stripCitationStyle));
  // A label often keeps the colon that led on to the next cell.
  const label = (read: (text: string) => string): FieldReader =>
    line((text) => read(text).replace(/ ?:$/, ""));
  const findImage = (cells: Cells, field: string): string | undefined =>
    cells.read(field, (text) => job.edition.findImage(text));
  return {
    id: line(publicId),
    addressId: (cells, field) => ({ ...cells.read(field, readAddressId) }),
    text: label(publicText),
    place: line(publicText),
    post: label(publicText),
    format: label(plainLine),
    title: line(titleLine),
    name: one(readName),
    names: one((cells, field) => {
      const texts = cells.has("lastName") ? [readName(cells, field) ?? ""] : namesIn(field)(cells);
      const names = texts.flatMap(
        (text) => cells.attempt(() => settleMarkup(cells, publicName(readPerson(text).name))) ?? [],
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
    markdown: one(readMarkdown),
    link: one(readLinkCell),
    links: one(readLinks),
    flag: one((cells, field) => isFlagged(cells, field) || undefined),
    price: one(readPrice),
    deadline: deadlineReader(table, job),
    session: presentationsReader(table, job),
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

/** Gives a row's fields, by the kinds of their columns. A key that the entry does not have only helps to read others. */
export function rowReader(
  table: Table,
  rules: SheetRules,
  keys: readonly string[],
  job: Job,
): (cells: Cells) => PlainObject {
  const readers = fieldReaders(table, job);
  const columns = Object.entries(rules.columns).filter(([field]) => keys.includes(field));
  const [extra = "", { prefixes = "" } = {}] =
    Object.entries(rules.columns).find(([, rule]) => rule.prefixes) ?? [];
  return (cells) => {
    const read = columns.map(([field, { holds }]) => dropUndefined(readers[holds]?.(cells, field) ?? {}));
    const fields = Object.assign({}, ...read) as PlainObject;
    const prefix = cells.read(extra, titleLine);
    if (prefix && typeof fields[prefixes] === "string") fields[prefixes] = `${prefix}: ${fields[prefixes]}`;
    // A date that is the same as the former one has not moved.
    return fields.was === fields.date ? dropUndefined({ ...fields, was: undefined }) : fields;
  };
}
