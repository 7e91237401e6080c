import type { Ambassador, Member, Speaker } from "../../content/model";
import { findFile } from "../../node/find-file";
import { quote } from "../../content/wording";
import type { Row } from "../merge/types";
import { RowError, type ImportProblems } from "../import-error";
import type { Table } from "../sheet/table";
import { safeMarkdown } from "../values/markdown";
import {
  type Cells,
  publicId,
  publicText,
  readAddressId,
  readLink,
  readRows,
  unlessPlaceholder,
} from "./cells";

const optionalText = unlessPlaceholder(publicText);

function readName(cells: Cells): string | undefined {
  const parts = ["name", "firstName", "middleName", "lastName"].filter((field) => cells.has(field));
  if (parts.length === 0) return cells.required("name", publicText);
  const texts = parts.map((field) => cells.optional(field, publicText) ?? "");
  // Beside a "Surname" column, "Name" may hold the given name or the whole.
  return texts.reduce((name, part) =>
    cells.has("name") && name.endsWith(` ${part}`) ? name : `${name} ${part}`,
  );
}

/** A form gives a link to a private drive, which is of no use to the site. */
function readPhoto(cells: Cells, editionDir: string): string | undefined {
  const photo = cells.optional("photo", optionalText);
  if (photo === undefined || findFile(editionDir, photo)) return photo;
  cells.note(`the photo ${quote(photo)} is left out, since it is no file in the edition's folder.`);
  return undefined;
}

function readAmbassadorId(text: string): string {
  if (!/^\d[.,]\d+E\+\d+$/i.test(text)) return publicId(text);
  throw new RowError(
    `the spreadsheet has rounded the id to ${text}. Format the column as text and type it again.`,
  );
}

export function ambassadorRows(table: Table, remarks: ImportProblems): Row<Ambassador>[] {
  return readRows<Ambassador>(table, remarks, (cells) => ({
    fields: {
      id: cells.optional("id", unlessPlaceholder(readAmbassadorId)),
      name: readName(cells),
      university: cells.required("university", publicText),
    },
  }));
}

export function memberRows(table: Table, editionDir: string, remarks: ImportProblems): Row<Member>[] {
  return readRows<Member>(table, remarks, (cells) => ({
    fields: {
      name: readName(cells),
      role: cells.required("role", publicText),
      affiliation: cells.optional("affiliation", optionalText),
      photo: readPhoto(cells, editionDir),
    },
  }));
}

export function speakerRows(table: Table, editionDir: string, remarks: ImportProblems): Row<Speaker>[] {
  return readRows<Speaker>(table, remarks, (cells) => {
    const url = cells.optional("website", readLink);
    return {
      fields: {
        id: cells.optional("id", unlessPlaceholder(readAddressId)),
        name: readName(cells),
        title: cells.optional("title", optionalText),
        affiliation: cells.optional("affiliation", optionalText),
        bio: cells.optional("bio", unlessPlaceholder(safeMarkdown)) || undefined,
        photo: readPhoto(cells, editionDir),
        links: url === undefined ? undefined : [{ label: "Website", url }],
      },
    };
  });
}
