import type { ListName } from "../../content/lists";
import { getSheetRules } from "../lists";
import { isDeadline } from "../sheet/column-values";
import { describesAPerson, isNames, readPerson } from "../values/names";
import { looksLikeTime } from "../values/time";
import { markStruck, STRUCK_END, STRUCK_START } from "./grid";

/** One bullet or line of a pasted list. */
export interface ListItem {
  /** The last heading above it. */
  heading?: string;
  /** The heading above that one. */
  outerHeading?: string;
  lines: string[];
  link?: string;
}

type Texts = Record<string, string | undefined>;

export const DASH = / [–—|-]{1,3} /;
const COLON_OR_DASH = /: | [–—|-]{1,3} /;

/** The first line and the others or, if there is only one line, its parts before and after the first `separator`. */
function splitInTwo([line = "", ...others]: readonly string[], separator: RegExp): [string, string] {
  const match = others.length === 0 ? separator.exec(line) : null;
  return match
    ? [line.slice(0, match.index), line.slice(match.index + match[0].length)]
    : [line, others.join(", ")];
}

/** Reads "Ada Example (Sample University)" and "Ada Example, Sample University", with or without "Chair: " in front. */
function readPersonItem({ lines, link }: ListItem): Texts {
  const [role, rest] = /^[^,(]{1,60}: /.test(lines[0] ?? "") ? splitInTwo([lines.join(" – ")], /: /) : [];
  const [first, place] = splitInTwo(rest ? [rest] : lines, DASH);
  const person = readPerson(first);
  const [name, afterComma] = splitInTwo([first], /, (?![^(]*\))/);
  // "Example, Ada" has a comma too, so it only ends a name that has two words or is followed by a workplace.
  const endsAtComma =
    afterComma && !place && !/\), /.test(first) && (name.includes(" ") || describesAPerson(afterComma));
  // What follows the comma may be more people. The reader of names asks about that, so the line is left whole.
  if (endsAtComma && name.includes(" ") && afterComma.includes(", ") && isNames(afterComma))
    return { role, name: first };
  if (endsAtComma) return { role, name, affiliation: afterComma, link };
  // A line with several people is left whole, for the reader of names to split.
  const isOne = !/[()]/.test(person.name);
  return {
    role,
    name: isOne ? person.name : first,
    affiliation: place || (isOne ? person.affiliation : undefined),
    link,
  };
}

function readSessionItem({ lines }: ListItem): Texts {
  const words = lines.join(" – ").split(" ");
  // The time is the longest run of leading words that reads as one, such as "9:00 am - 10:00 am".
  const length = [7, 6, 5, 4, 3, 2, 1].find((each) => {
    const start = words.slice(0, each).join(" ").replace(/:$/, "");
    return /[\dm.]$/i.test(start) && !/\p{L}{3}/u.test(start) && looksLikeTime(start);
  });
  const [title, speakers] = splitInTwo(
    [
      words
        .slice(length ?? 0)
        .join(" ")
        .replace(/^[–—|-]+ /, ""),
    ],
    DASH,
  );
  return { time: length ? words.slice(0, length).join(" ").replace(/:$/, "") : undefined, title, speakers };
}

function readDateItem({ lines, link }: ListItem): Texts {
  const [first, second] = splitInTwo(lines, lines[0]?.includes(": ") ? /: / : DASH);
  return isDeadline(first) && !isDeadline(second)
    ? { label: second, date: first, link }
    : { label: first, date: second, link };
}

const READERS: Partial<Record<ListName, (item: ListItem) => Texts>> = {
  schedule: readSessionItem,
  dates: readDateItem,
  papers({ lines, link }) {
    const [title, authors] = splitInTwo(lines.slice(0, 2), DASH);
    return { title, authors, link };
  },
  fees({ lines }) {
    const [category, price] = splitInTwo(lines, COLON_OR_DASH);
    return { category, price };
  },
  sponsors: ({ lines: [name, ...text], link }) => ({ name, text: text.join(" "), link }),
};

export const isListOfPeople = (name: ListName): boolean => !READERS[name];

/** Struck-through words may reach over several texts of an item, so each text gets marks of its own. */
function markStruckParts(text: string): string {
  const [start, end] = [text.indexOf(STRUCK_START), text.indexOf(STRUCK_END)];
  const opened = end >= 0 && (start < 0 || end < start) ? STRUCK_START + text : text;
  return opened.lastIndexOf(STRUCK_START) > opened.lastIndexOf(STRUCK_END) ? opened + STRUCK_END : opened;
}

const STRUCK_LINE = new RegExp(`^${STRUCK_START}[^${STRUCK_END}]*${STRUCK_END}$`);

/** Splits an item into texts under the headers that a sheet of that list would have. The grid shows the result. */
export function readListItem(item: ListItem, name: ListName): Texts {
  const { heading, columns } = getSheetRules(name);
  const headingField = heading?.field ?? ["group", "period"].find((field) => field in columns);
  const isStruck = item.lines.every((line) => STRUCK_LINE.test(line));
  const lines = isStruck ? item.lines.map((line) => line.slice(1, -1)) : item.lines;
  const texts = {
    ...(READERS[name] ?? readPersonItem)({ ...item, lines }),
    ...(headingField && { [headingField]: item.heading }),
  };
  return Object.fromEntries(
    Object.entries(texts).flatMap(([header, text]) =>
      text ? [[header, isStruck ? markStruck(text) : markStruckParts(text)]] : [],
    ),
  );
}
