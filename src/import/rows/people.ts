import { quote } from "../../content/wording";
import { unlessRefused } from "../import-error";
import type { Table } from "../sheet/read-table";
import type { Fields } from "../store/json-values";
import { describesAPerson } from "../values/affiliations";
import {
  commaParts,
  isTurned,
  looksLikeNames,
  mayBeGivenNames,
  type NamedPerson,
  readPerson,
  splitNames,
} from "../values/names";
import type { Cells } from "./cells";
import { publicText, withoutMarkup } from "./texts";

const OFFICE = /\(((?:co-?|vice[- ])?chair)\)/i;

/** A name with more commas than this is a row that has slipped into one cell. */
const MOST_COMMAS = 4;

const peopleIn = (text: string): NamedPerson[] =>
  /[,;&/(\n]| and | \p{Pd} /u.test(text)
    ? (unlessRefused(() => splitNames(withoutMarkup(text))) ?? []).map(readPerson)
    : [];

/** Gives the entries of a row of people. Its name may come with an affiliation, surname first, or as one of several. */
export function peopleReader(table: Table, place: string): (cells: Cells, fields: Fields) => Fields[] {
  // "Ada Example, Acme Robotics" could be one or two, so the rows that leave no doubt speak for the column.
  const names = table.rows.slice(0, 500).flatMap(({ cells }) => cells.name?.[0]?.text ?? []);
  const withCommas = names.filter((name) => commaParts(name).length > 1);
  const haveCommas = withCommas.length * 2 > names.length;
  const havePlaces =
    !table.headers.has(place) &&
    names.flatMap(peopleIn).some(({ affiliation = "" }) => describesAPerson(affiliation));
  const arePairs = withCommas.flatMap(commaParts).every(looksLikeNames);
  const areTurned = haveCommas && !havePlaces && withCommas.filter(isTurned).length * 2 >= withCommas.length;

  function several(cells: Cells, people: readonly NamedPerson[], fields: Fields): Fields[] {
    const places = cells.typed(place)[0]?.text.split(/[;\n]/) ?? [];
    cells.note(
      `${quote(people.map(({ name }) => name).join("; "))} is read as ${people.length} people.`,
      "For a biography, a photo or a link, each needs a row.",
    );
    return people.map(({ name, affiliation }, at) => ({
      name,
      role: fields.role,
      group: fields.group,
      [place]:
        affiliation ?? (places.length === people.length ? publicText(places[at] ?? "") : fields[place]),
    }));
  }

  return (cells, given) => {
    const [{ text = "" } = {}] = [...cells.typed("lastName"), ...cells.typed("name")];
    const office = cells.typed("role").length === 0 ? OFFICE.exec(text)?.[1] : undefined;
    const fields = office ? { ...given, role: office } : given;
    if (typeof fields.name !== "string" || cells.has("lastName")) return [fields];
    const [lead = "", ...rest] = commaParts(fields.name);
    if (isTurned(fields.name) || (areTurned && rest.length === 1 && rest.every(mayBeGivenNames)))
      return [{ ...fields, name: `${rest.join()} ${lead}` }];

    const people = peopleIn(text);
    // Where most rows have a comma, "García López, Ana María" is one, unless all could be pairs who share a role.
    const mayBeOne =
      (haveCommas && !(arePairs && fields.role) && rest.length === 1 && people.length === 2) ||
      fields.id !== undefined;
    const isListed = !mayBeOne && people.length > 1 && people.every(({ name }) => looksLikeNames(name));
    const hasPlace =
      havePlaces && haveCommas && rest.length > 0 && !/[;(\n]/.test(text) && looksLikeNames(lead);
    if (hasPlace) return [{ ...fields, name: lead, [place]: rest.join(", ") }];
    if (isListed) return several(cells, people, given);
    const [{ name, affiliation } = {}, other] = people;
    if (affiliation && !other && havePlaces) return [{ ...fields, name, [place]: affiliation }];
    if (rest.length > MOST_COMMAS)
      cells.refuse({ message: `${quote(fields.name)} is not a name.`, fix: "Give each value its own cell." });
    else if (rest.length > 0 || affiliation || other)
      cells.note(
        `${quote(fields.name)} is taken whole, as one name.`,
        "If it is more, give each its own cell or row.",
      );
    return [fields];
  };
}
