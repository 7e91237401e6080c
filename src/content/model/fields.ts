import { z } from "zod";
import { isAllowedLink, isWebAddress } from "../../lib/links";
import { isDate, isMoment, isTimeZone } from "../time";

/** What a text field holds. The checks and the GraphQL schema read it from the field's `holds` metadata. */
export type Holds = "image" | "link" | "markdown" | "moment";

export const MAX_ID_LENGTH = 80;

export const text = (description: string): z.ZodString => z.string().min(1).meta({ description });

const holding = (holds: Holds, description: string, schema = z.string().min(1)): z.ZodString =>
  schema.meta({ description, holds });

export const markdown = (description: string): z.ZodString => holding("markdown", description);

export const image = (description: string): z.ZodString => holding("image", description);

export const link = (description: string): z.ZodString =>
  holding(
    "link",
    description,
    z.string().refine(isAllowedLink, 'a link that starts with "https://", "http://", "mailto:" or "/"'),
  );

export const webAddress = (description: string): z.ZodString =>
  z.string().refine(isWebAddress, 'an address like "https://example.org/congress"').meta({ description });

export const moment = (description: string): z.ZodString =>
  holding("moment", description, z.string().refine(isMoment, 'a date and time like "2030-08-30 10:00"'));

export const date = (description: string): z.ZodString =>
  z.string().refine(isDate, 'a date like "2030-08-30"').meta({ description });

export const timeZone = (description: string): z.ZodString =>
  z.string().refine(isTimeZone, 'a time zone like "Europe/Lisbon"').meta({ description });

export const colour = (description: string): z.ZodString =>
  z
    .string()
    .regex(/^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$/, 'a hex colour like "#0a2e36"')
    .meta({ description });

/** An id that becomes part of an address and of a calendar UID. */
export const addressId = (description: string): z.ZodString =>
  z
    .string()
    .max(MAX_ID_LENGTH)
    .refine((id) => /^[\p{L}\p{M}\p{N}_-]+$/u.test(id), 'only letters, digits, "-" and "_"')
    .meta({ description });

export const sample = z
  .boolean()
  .meta({ description: "true marks a stand-in that is to be replaced before the launch." })
  .optional();

export const sourceId = text("The entry's id in the export that it came from. Import sets it.").optional();
