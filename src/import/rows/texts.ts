import { addressId } from "../../content/model/fields";
import { quote } from "../../content/wording";
import { Doubt, ImportError, tryToRead } from "../import-error";
import type { Cell, Table } from "../sheet/types";
import { guardContacts } from "../values/contacts";
import { decodeEntities, stripStyling, stripTex } from "../values/markup";
import { slugify } from "../values/ids";
import { readLink } from "../values/links";
import { joinTexts, safeMarkdown } from "../values/markdown";
import {
  detectNameStyle,
  isPerson,
  type NameContext,
  readPeopleCell,
  readPerson,
  stripRole,
} from "../values/names";
import { isContact, oneLine } from "../values/text";
import type { Cells } from "./cells";

const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const ADDRESS_ID = addressId("");

const contactError = (): ImportError =>
  new ImportError("There is an e-mail address or a phone number, which would be published.", "Take it out.");

export const readPlainLine = (text: string): string => oneLine(decodeEntities(text));

export const stripMarkup = (text: string): string => stripTex(decodeEntities(stripStyling(text)));

export const readTitle = (text: string): string => oneLine(stripMarkup(text));

/**
 * Reads a short text, such as a name or a university. It refuses an e-mail address or a phone number, which a shifted
 * row could put there.
 */
export function readPublicText(text: string): string {
  const line = readTitle(text);
  if (isContact(line)) throw contactError();
  return line;
}

export function readPublicName(text: string): string {
  const name = readPublicText(text);
  if (/\p{L}/u.test(name) && !/^https?:/i.test(name)) return name;
  throw new ImportError(`${quote(text)} is not a name.`, {
    to: "take the names from another column",
    use: "column",
  });
}

/** Asks about TeX or HTML that is left in a name, such as the mistyped accent in `M\''{o}ller`. */
export function settleMarkup(cells: Cells, name: string): string {
  // Braces round whole words mark a surname or an organisation. src/lib/text/names.ts reads them.
  if (!/[\\{}<>$^]|&#?\w+;|\*\*/.test(name.replace(/(?<!\S)\{([^{}]+)\}(?![^\s,])/g, "$1"))) return name;
  const plain = oneLine(
    stripTex(name.replaceAll("\\''", '\\"'))
      .replace(/\$[^$]*\$|<[^<>]*>|\\[a-z]+|&#?\w+;/gi, "")
      .replace(/\\['`"~=.]*|[{}<>$^*]/g, ""),
  );
  const doubt = new Doubt("markup", name, `The name ${quote(name)} has markup in it. How is it spelt?`, [
    ["plain", plain, plain],
    ["typed", `As it is typed: ${name}`, name],
  ]);
  return cells.settle(doubt, name) || name;
}

/** Reads an id. Unlike other texts, it may be a long run of digits without being taken for a phone number. */
export function readPublicId(text: string): string {
  if (/^\+|@/.test(text) && isContact(text)) throw contactError();
  // A script that has handled the sheet may write 12 as 12.0.
  if (!/^\d[.,]\d+E\+\d+$/i.test(text)) return oneLine(text).replace(/^(\d+)\.0$/, "$1");
  throw new ImportError(
    `The spreadsheet has rounded the id to ${text}.`,
    "Format the column as text and type it again.",
  );
}

/**
 * Reads an id that becomes part of an address. A GUID would make an ugly address, so it is kept as `sourceId` instead.
 */
export function readAddressId(text: string): { id?: string; sourceId?: string } {
  if (GUID.test(text)) return { sourceId: text };
  if (ADDRESS_ID.safeParse(text).success) return { id: text };
  const words = `Type it like ${quote(slugify(text) || "a-1")}, or leave the column out.`;
  throw new ImportError(`${quote(text)} cannot be part of an address.`, words, {
    columns: [{ field: "id", header: "" }],
  });
}

/** A name from its column, or from those of its parts. */
export function readName(cells: Cells, field: string): string | undefined {
  const texts = [field, "firstName", "middleName", "lastName"].flatMap((part) =>
    cells.each(part, readPublicName),
  );
  // Beside a "Surname" column, "Name" may hold the given name or the whole.
  const whole = texts.reduce(
    (name, part) => (cells.has(field) && name.endsWith(` ${part}`) ? name : `${name} ${part}`),
    "",
  );
  return stripRole(whole).replace(/:$/, "") || undefined;
}

/**
 * Reads a text as Markdown. TeX is not converted in a text with backticks, because its braces and backslashes are
 * probably code.
 */
export const readMarkdown = (cells: Cells, field: string): string | undefined =>
  joinTexts(
    cells.each(field, (text) =>
      guardContacts(
        safeMarkdown(/`[^`]|```/.test(text.replace(/``.*?''|\\`/g, "")) ? text : stripTex(text, "*")),
        (doubt, shown) => cells.settle(doubt, shown),
      ),
    ),
  );

/** The address of a cell's hyperlink, or its text. Words such as "on request" are no link, and no error either. */
export function readLinkCell(cells: Cells, field: string): string | undefined {
  return cells.read(field, (text, { link, header }: Cell) => {
    const address = link ?? decodeEntities(text);
    if (/^[a-z]+:\S/i.test(address)) return readLink(address);
    const url = tryToRead(() => readLink(address));
    if (!url)
      cells.note(
        `Under ${quote(oneLine(header))}: ${quote(text)} is not a link, and is left out.`,
        'A link starts with "https://".',
      );
    return url;
  });
}

/** Returns the address or file name in a row's photo cell, unless that photo was found in the content folder. */
export const readPortrait = (cells: Cells, photo: unknown): string | undefined =>
  photo === undefined ? cells.all("photo").map(({ text, link }) => link ?? text)[0] : undefined;

/** Gives the people in a row's cells of `field`, each with any affiliation in brackets. */
export function createNamesReader(
  table: Table,
  field: string,
  tidy: (text: string) => string,
  known: NameContext = {},
): (cells: Cells) => string[] {
  const habit = detectNameStyle(
    table.rows.flatMap(({ cells }) => cells[field]?.map(({ text }) => text) ?? []),
  );
  return (cells) =>
    cells
      .each(field, (text, { people }) =>
        people ? people.map(readTitle) : readPeopleCell(tidy(stripMarkup(text)), { ...known, habit }),
      )
      .flat()
      .filter(
        (text) =>
          known.isSure?.(text) || cells.settle(isPerson(readPerson(text).name, field === "speakers"), text),
      );
}
