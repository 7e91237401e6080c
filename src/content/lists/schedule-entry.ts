import * as z from "zod";
import {
  addressId,
  date,
  formerIds,
  holding,
  language,
  link,
  links,
  markdown,
  moment,
  properName,
  sample,
  sinceFormat2,
  sinceFormat4,
  sourceId,
  text,
} from "../model/fields";

export const MAX_SESSION_MINUTES = 7 * 24 * 60;

export const entry = z.object({
  id: addressId(
    "The last part of the talk's address, and its calendar identity. Keep it once it is published.",
  ),
  topic: text("The session's title.").meta({ title: "Title" }),
  start: moment("When it starts, in the edition's zone or with an offset."),
  minutes: z
    .int()
    .min(1)
    .max(MAX_SESSION_MINUTES)
    .meta({ title: "Length in minutes", description: "How long it lasts." }),
  speakers: z
    .array(holding("speaker", "An id from speakers.json."))
    .meta({ description: "Who gives it." })
    .optional(),
  chairs: sinceFormat2(
    z.array(properName("A chair's name.")).meta({ description: "The names of those who chair it." }),
  ),
  kind: text('A label such as "Keynote". A "break" has no page and no calendar entry.').optional(),
  track: sinceFormat2(text("The theme that it belongs to. Each track gets a colour.")),
  language: sinceFormat4(language('The language that it is given in, such as "de".')),
  tags: sinceFormat4(
    z.array(text("A tag.")).meta({ description: 'Words that visitors can filter by, such as "Beginner".' }),
  ),
  room: text("Its room.").optional(),
  day: date("The day that it is listed under, for a session after midnight.")
    .optional()
    .meta({ title: "Listed under" }),
  abstract: markdown("What it is about.").optional(),
  status: z
    .enum(["cancelled"])
    .meta({ description: "A cancelled talk keeps its page and its row." })
    .optional(),
  joinUrl: link("Its own meeting link, in place of the edition's.")
    .optional()
    .meta({ title: "Meeting link" }),
  recordingUrl: link("Its recording.").optional(),
  slidesUrl: link("Its slides.").optional(),
  links: sinceFormat2(links("Its other links, such as a paper or code.")),
  formerIds: formerIds(addressId),
  sourceId,
  sample,
});

export type Session = z.infer<typeof entry>;
