import type { SheetRules } from "../../content/lists/sheet";
import { textKey } from "../../content/lists/sheet-keys";
import { count, quote } from "../../content/wording";
import { Doubt, ImportError, type Reading } from "../import-error";
import type { Table } from "../sheet/types";
import type { Fields } from "../store/json-values";
import { describesAPerson } from "../values/affiliations";
import {
  commaParts,
  isPerson,
  isTurned,
  looksLikeNames,
  mayBeGivenNames,
  type NamedPerson,
  readPerson,
  splitNames,
} from "../values/names";
import { oneLine } from "../values/text";
import type { Cells } from "./cells";
import { publicText, withoutMarkup } from "./texts";

const OFFICE = /\(((?:co-?|vice[- ])?chair)\)/i;

/** A name with more commas than this is a row that has slipped into one cell. */
const MOST_COMMAS = 4;

const peopleIn = (text: string): NamedPerson[] =>
  /[,;&/(\n]| and | \p{Pd} /u.test(text) ? splitNames(withoutMarkup(text)).map(readPerson) : [];

/** Gives the entries of a row of people. Its name may come with an affiliation, surname first, or as one of several. */
export function peopleReader(
  table: Table,
  { columns }: SheetRules,
): (cells: Cells, fields: Fields) => Fields[] {
  const place = Object.keys(columns).find((field) => columns[field]?.holds === "place") ?? "";
  // One cell such as "Ada Example, Acme Robotics" is unclear, so the habits of the whole column decide.
  const names = table.rows.slice(0, 500).flatMap(({ cells }) => cells.name?.[0]?.text ?? []);
  const withCommas = names.filter((name) => commaParts(name).length > 1);
  const haveCommas = withCommas.length * 2 > names.length;
  const havePlaces =
    !table.headers.has(place) &&
    names.flatMap(peopleIn).some(({ affiliation = "" }) => describesAPerson(affiliation));
  const arePairs = withCommas.flatMap(commaParts).every(looksLikeNames);
  const areTurned = haveCommas && !havePlaces && withCommas.filter(isTurned).length * 2 >= withCommas.length;

  function entriesOf(cells: Cells, given: Fields): Fields[] | Doubt<Fields[]> {
    const [{ text = "" } = {}] = [...cells.typed("lastName"), ...cells.typed("name")];
    const office = cells.typed("role").length === 0 ? OFFICE.exec(text)?.[1] : undefined;
    const fields = office ? { ...given, role: office } : given;
    if (typeof fields.name !== "string" || cells.has("lastName")) return [fields];
    const [lead = "", ...rest] = commaParts(fields.name);
    const turned = { ...fields, name: `${rest.join()} ${lead}` };
    if (isTurned(fields.name) || (areTurned && rest.length === 1 && rest.every(mayBeGivenNames)))
      return [turned];

    const people = peopleIn(text);
    const [first, other] = people;
    const isPair = rest.length === 1 && !/[;&(\n]| and /.test(text);
    const placed =
      rest.length > 0 && !/[;(\n]/.test(text)
        ? { ...fields, name: lead, [place]: rest.join(", ") }
        : undefined;
    if (placed && havePlaces && haveCommas && looksLikeNames(lead)) return [placed];
    const withPlace =
      first?.affiliation && !other ? { ...fields, name: first.name, [place]: first.affiliation } : undefined;
    if (withPlace && havePlaces) return [withPlace];
    const places = cells.typed(place)[0]?.text.split(/[;\n]/) ?? [];
    const several = people.map(({ name, affiliation }, at) => {
      const own = places.length === people.length ? publicText(places[at] ?? "") : fields[place];
      return { name, role: given.role, group: given.group, [place]: affiliation ?? own };
    });
    // Where most rows have a comma, "García López, Ana María" is one, unless all could be pairs who share a role.
    const mayBeOne = (haveCommas && !(arePairs && fields.role) && isPair) || fields.id !== undefined;
    const isListed = !mayBeOne && other && people.every(({ name }) => looksLikeNames(name));
    if (isListed && !isPair) {
      cells.note(
        `${quote(text)} is read as ${people.length} people.`,
        "For a biography, a photo or a link, each needs a row.",
      );
      return several;
    }
    if (rest.length > MOST_COMMAS)
      throw new ImportError(`${quote(fields.name)} is not a name.`, "Give each value its own cell.");
    const ways = {
      one: [fields],
      several: other && several,
      affiliation: fields[place] ? undefined : [withPlace ?? placed ?? []].flat(),
      "surname-first": isPair && [turned],
    };
    const readings = Object.entries(ways).flatMap(([option, entries]): Reading<Fields[]>[] => {
      const shown = (entries || []).map((entry: Fields) =>
        [entry.name, option === "affiliation" && entry[place]].filter(Boolean).join(" of "),
      );
      return entries && shown.length > 0
        ? [[option, `${count(shown.length, "person", "people")}: ${shown.join("; ")}`, entries]]
        : [];
    });
    if (isListed) readings.unshift(...readings.splice(1, 1));
    return readings.length < 2
      ? [fields]
      : new Doubt("names", textKey(text), `Who is named in ${quote(oneLine(text))}?`, readings);
  }

  return (cells, given) => {
    const text = String(given.name ?? "");
    const entries = cells.attempt(() => cells.settle(entriesOf(cells, given), text)) ?? [];
    return entries.filter(({ name = "" }) => cells.settle(isPerson(readPerson(String(name)).name), text));
  };
}
