import type { SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import type { Table } from "../sheet/types";
import type { PlainObject } from "../types";
import { describesAPerson } from "../values/affiliations";
import { detectNameStyle, isPerson, looksLikeNames, peopleOrDoubt, readPerson } from "../values/names";
import type { Cells } from "./cells";
import { publicText, settleMarkup, stripMarkup } from "./texts";

const OFFICE = /\(((?:co-?|vice[- ])?chair)\)/i;

/** Gives the entries of a row of people. Its name may come with an affiliation, surname first, or as one of several. */
export function peopleReader(
  table: Table,
  { columns }: SheetRules,
): (cells: Cells, fields: PlainObject) => PlainObject[] {
  const place = Object.keys(columns).find((field) => columns[field]?.holds === "place") ?? "";
  const names = table.rows.slice(0, 500).flatMap(({ cells }) => cells.name?.[0]?.text ?? []);
  const havePlaces =
    !table.headers.has(place) && names.some((name) => describesAPerson(name.replace(/^[^,(]*.?/, "")));
  const habit = havePlaces ? "affiliation" : detectNameStyle(names);

  function entriesOf(cells: Cells, given: PlainObject): PlainObject[] {
    const [{ text = "" } = {}] = [...cells.typed("lastName"), ...cells.typed("name")];
    const office = cells.typed("role").length === 0 ? OFFICE.exec(text)?.[1] : undefined;
    const fields = office ? { ...given, role: office } : given;
    if (typeof fields.name !== "string" || cells.has("lastName")) return [fields];
    // Empty values between commas show a whole row that has slipped into one cell.
    if (text.includes(",,"))
      throw new ImportError(`${quote(text)} is not a name.`, "Give each value its own cell.");
    // Two people often share a role, and seldom anything else.
    const read =
      cells.settle(peopleOrDoubt(stripMarkup(text), { habit, isSingle: havePlaces || !fields.role }), text) ??
      [];
    const people = read.map(readPerson);
    const [first, other] = people;
    if (!first || (!other && !havePlaces && read[0] === stripMarkup(text))) return [fields];
    if (!other) return [{ ...fields, name: first.name, [place]: fields[place] ?? first.affiliation }];
    if (fields.id !== undefined || (!text.includes(",") && !read.every(looksLikeNames))) return [fields];
    cells.note(
      `${quote(text)} is read as ${people.length} people.`,
      "For a photo or a link, each needs a row.",
    );
    const places = cells.typed(place)[0]?.text.split(/[;\n]/) ?? [];
    return people.map(({ name, affiliation }, at) => {
      const own = places.length === people.length ? publicText(places[at] ?? "") : fields[place];
      return { name, role: given.role, group: given.group, [place]: affiliation ?? own };
    });
  }

  return (cells, given) =>
    (cells.attempt(() => entriesOf(cells, given)) ?? [])
      .filter(({ name = "" }) => cells.settle(isPerson(readPerson(String(name)).name), String(name)))
      .map((entry) =>
        typeof entry.name === "string" ? { ...entry, name: settleMarkup(cells, entry.name) } : entry,
      );
}
