import * as z from "zod";
import { isAllowedLink, isWebAddress } from "../../lib/addresses/links";
import type { PhotoUse } from "../../lib/media/photo-files";
import { isDate, isMoment, isTimeZone, readDeadline } from "../time";

/**
 * What a text field holds. The checks, the GraphQL schema and the editor's forms read it from the field's `holds`
 * metadata. "opening" and "closing" are deadlines of which only the first or the last instant counts.
 */
export type Holds =
  | "image"
  | "font"
  | "link"
  | "webAddress"
  | "markdown"
  | "moment"
  | "date"
  | "deadline"
  | "opening"
  | "closing"
  | "timeZone"
  | "language"
  | "colour"
  | "id"
  | "speaker"
  | "session";

/** The version of the content format that this code writes. */
export const FORMAT = 4;

export const MAX_ID_LENGTH = 80;

/**
 * How a text field is translated. "asked" is any wording. "optional" is a name, which is translated where a
 * translation is given, and is never listed as missing. A field with neither, such as a link, is never translated.
 */
export type Translated = "asked" | "optional";

/** A text that is the same in every language, such as an id or a file's name. */
export const code = (description: string): z.ZodString => z.string().min(1).meta({ description });

export const text = (description: string): z.ZodString => code(description).meta({ translated: "asked" });

/** The name of a person, an organisation or a place. */
export const properName = (description: string): z.ZodString =>
  code(description).meta({ translated: "optional" });

export const holding = (holds: Holds, description: string): z.ZodString =>
  z.string().min(1).meta({ description, holds });

/** Makes a text field that must match a format. `expected` completes the error message "… must be …". */
const formatted =
  (holds: Holds, isValid: (text: string) => boolean, expected: string, base = z.string()) =>
  (description: string): z.ZodString =>
    base.refine(isValid, { error: expected, params: { holds } }).meta({ description, holds });

export const markdown = (description: string): z.ZodString =>
  holding("markdown", description).meta({ translated: "asked" });

/** How large an image shows, which decides the sizes that are made of it. Icons are made apart. */
export type ImageUse = PhotoUse | "ICON";

export const image = (use: ImageUse, description: string): z.ZodString =>
  z.string().min(1).meta({ description, holds: "image", use });

export const link = formatted(
  "link",
  isAllowedLink,
  'a link that starts with "https://", "http://", "mailto:" or "/"',
);

export const webAddress = formatted(
  "webAddress",
  isWebAddress,
  'an address like "https://example.org/congress"',
);

export const moment = formatted("moment", isMoment, 'a date and time like "2030-08-30 10:00"');

export const date = formatted("date", isDate, 'a date like "2030-08-30"');

const isDeadline = (text: string): boolean => readDeadline(text, "UTC") !== undefined;
const DEADLINE = 'a date like "2030-06-15", "2030-06-15 18:00" or "2030-06-15 AoE"';

export const deadline = formatted("deadline", isDeadline, DEADLINE);
export const opening = formatted("opening", isDeadline, DEADLINE);
export const closing = formatted("closing", isDeadline, DEADLINE);

export const timeZone = formatted("timeZone", isTimeZone, 'a time zone like "Europe/Lisbon"');

export function isLanguage(text: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(text) && Intl.getCanonicalLocales(text).length > 0;
  } catch {
    return false;
  }
}

export const language = formatted(
  "language",
  isLanguage,
  'the code of a language, like "en", "bn" or "es-PE"',
);

export const colour = formatted(
  "colour",
  (text) => /^#([\da-f]{3}){1,2}$/i.test(text),
  'a hex colour like "#0a2e36"',
);

/** An id that becomes part of an address and of a calendar UID. */
export const addressId = formatted(
  "id",
  (id) => /^[\p{L}\p{M}\p{N}_-]+$/u.test(id),
  'only letters, digits, "-" and "_"',
  z.string().max(MAX_ID_LENGTH),
);

export const flag = (description: string): z.ZodBoolean => z.boolean().meta({ description });

/** An optional field that format 1 did not have. `src/content/older-formats.ts` says what that changes. */
export const sinceFormat2 = <Field extends z.ZodType>(field: Field): z.ZodOptional<Field> =>
  field.optional().meta({ since: 2 });

/** An optional field that format 2 did not have. */
export const sinceFormat3 = <Field extends z.ZodType>(field: Field): z.ZodOptional<Field> =>
  field.optional().meta({ since: 3 });

/** An optional field that format 3 did not have. */
export const sinceFormat4 = <Field extends z.ZodType>(field: Field): z.ZodOptional<Field> =>
  field.optional().meta({ since: 4 });

/** The ids that an entry had before. `id` is the schema of one of them. */
export const formerIds = (id: (description: string) => z.ZodString): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  sinceFormat4(
    z.array(id("An id that it had.")).meta({
      description: "Ids that it had, oldest first. Their addresses, stars and calendar entries follow it.",
    }),
  );

const labelledLink = z.object({ label: text("The link's text."), url: link("Where it leads.") });

export const links = (description: string): z.ZodArray<typeof labelledLink> =>
  z.array(labelledLink).meta({ description });

export const personName = properName("The person's name.");
export const affiliation = properName("Their university or employer.").optional();

export const sample = flag("On for something made up, which is to be replaced before the launch.")
  .meta({ title: "Placeholder" })
  .optional();

export const sourceId = code("The entry's id in the export that it came from. Import sets it.").optional();
