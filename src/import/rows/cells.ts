import { isAllowedLink } from "../../lib/links";
import { addressId } from "../../content/model/fields";
import { quote } from "../../content/wording";
import type { Row } from "../merge/types";
import { RowError, type ImportProblems } from "../import-error";
import type { Table } from "../sheet/table";
import { slugOf } from "../values/ids";
import { isPlaceholder, oneLine } from "../values/text";

const FORMULA_ERROR = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!|#+)$/;
const CONTACT = /[^\s@]@[\w-]+\.[a-z]{2,}|(?<!\w)\+\d[\d -]{9,}/i;
const LOCAL_PHONE = /^\(?(?:\d[ ().-]{0,2}){9,}$/;
const ADDRESS_ID = addressId("");

type Reader<T> = (text: string) => T;

/** The cells of one row. Each bad one is a fault of the row, and reads as undefined. */
export class Cells {
  isTrusted = true;

  constructor(
    readonly where: string,
    private readonly values: Table["rows"][number]["values"],
    private readonly table: Table,
    private readonly remarks: ImportProblems,
  ) {}

  has(field: string): boolean {
    return this.values[field] !== undefined;
  }

  header(field: string): string {
    return oneLine(this.table.mapping.get(field)?.[0]?.header ?? field);
  }

  fault(text: string): undefined {
    this.isTrusted = false;
    this.remarks.fault(this.where, text);
  }

  note(text: string): void {
    this.remarks.note(`${this.where}: ${text}`);
  }

  optional<T>(field: string, read: Reader<T>): T | undefined {
    const text = this.values[field];
    try {
      if (text === undefined) return undefined;
      if (FORMULA_ERROR.test(text)) throw new RowError(`its formula gives ${text}. Type the value itself.`);
      return read(text);
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      return this.fault(`in ${quote(this.header(field))}, ${error.message}`);
    }
  }

  required<T>(field: string, read: Reader<T>): T | undefined {
    if (this.has(field)) return this.optional(field, read);
    return this.fault(`${quote(this.header(field))} is empty. Fill it in, or delete the row.`);
  }
}

/** The sound rows of a table. */
export function readRows<T>(
  table: Table,
  remarks: ImportProblems,
  read: (cells: Cells) => Omit<Row<T>, "where">,
): Row<T>[] {
  return table.rows.flatMap(({ where, values }) => {
    const cells = new Cells(where, values, table, remarks);
    const row = read(cells);
    return cells.isTrusted ? [{ where, ...row }] : [];
  });
}

const contactFault = (): RowError =>
  new RowError("there is an e-mail address or a phone number, which would be published. Take it out.");

/** An id, which unlike other texts may be a long number. */
export function publicId(text: string): string {
  if (CONTACT.test(text)) throw contactFault();
  return oneLine(text);
}

/** A name, a university or the like. A slipped row must not publish somebody's address. */
export function publicText(text: string): string {
  if (LOCAL_PHONE.test(text)) throw contactFault();
  return publicId(text);
}

export const unlessPlaceholder =
  <T>(read: Reader<T>): Reader<T | undefined> =>
  (text) =>
    isPlaceholder(text) ? undefined : read(text);

export function readAddressId(text: string): string {
  if (ADDRESS_ID.safeParse(text).success) return text;
  throw new RowError(
    `${quote(text)} cannot be part of an address. Type it like ${quote(slugOf(text) || "a-1")}.`,
  );
}

export const readLink = unlessPlaceholder((text) => {
  const link = /^(?:[a-z\d-]+\.)+(?!pdf$|pptx?$)[a-z]{2,}(?:\/\S*)?$/i.test(text) ? `https://${text}` : text;
  if (isAllowedLink(link)) return link;
  throw new RowError(`${quote(text)} is not a link. Type one that starts with "https://".`);
});
