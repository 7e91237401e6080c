import * as z from "zod";
import { DAY } from "../../lib/time/dates";
import { formatIsoDate, readInstant } from "../../lib/time/moment";
import { code, holding } from "../model/fields";
import { isMoment } from "../time";

const isClock = (typed: string): boolean => /^(?:[01]?\d|2[0-3]):[0-5]\d$/.test(typed);

export const presentation = z.object({
  session: holding("session", "The session, by its id."),
  start: z
    .string()
    .refine((typed) => isClock(typed) || isMoment(typed), {
      error: 'a time like "10:15", or a date and time like "2030-08-30 10:15"',
    })
    .meta({ title: "Time", description: 'When it starts within the session, like "10:15".' })
    .optional(),
  board: code('Its poster board, such as "P-03".').optional(),
});

export type Presentation = z.infer<typeof presentation>;

/** All presentations of a paper. `session` is the short form of one, unless the list has that session too. */
export function listPresentations(paper: {
  session?: string;
  presentations?: Presentation[];
}): Presentation[] {
  const { session, presentations = [] } = paper;
  const isListed = session === undefined || presentations.some((each) => each.session === session);
  return isListed ? presentations : [{ session }, ...presentations];
}

/** The instant of a presentation's `start`. A time without a date is the one nearest to its session's start. */
export function presentationStart(start: string, sessionStart: number, zone: string): number | undefined {
  if (!isClock(start)) return readInstant(start, zone);
  return [0, DAY, -DAY]
    .flatMap(
      (shift) =>
        readInstant(`${formatIsoDate(sessionStart + shift, zone)} ${start.padStart(5, "0")}`, zone) ?? [],
    )
    .sort((a, b) => Math.abs(a - sessionStart) - Math.abs(b - sessionStart))[0];
}
