import { z } from "zod";
import { addressId, date, image, link, markdown, moment, sample, sourceId, text } from "./fields";

const name = text("The person's name.");
const affiliation = text("Their university or employer.").optional();
const photo = image("Their portrait.").optional();

export const memberSchema = z.object({
  name,
  role: text("Their role, in any words."),
  affiliation,
  photo,
  sample,
});

export const speakerSchema = z.object({
  id: addressId("The last part of the speaker's address. Keep it once it is published."),
  name,
  title: text("Their post.").optional(),
  affiliation,
  bio: markdown("Their biography.").optional(),
  photo,
  links: z
    .array(z.object({ label: text("The link's text."), url: link("Where it leads.") }))
    .meta({ description: "Their pages elsewhere." })
    .optional(),
  sourceId,
  sample,
});

export const MAX_SESSION_MINUTES = 7 * 24 * 60;

export const sessionSchema = z.object({
  id: addressId(
    "The last part of the talk's address, and its calendar identity. Keep it once it is published.",
  ),
  topic: text("The session's title."),
  start: moment("When it starts, in the edition's zone or with an offset."),
  minutes: z.int().min(1).max(MAX_SESSION_MINUTES).meta({ description: "How long it lasts." }),
  speakers: z
    .array(text("An id from speakers.json."))
    .meta({ description: "The ids of its speakers." })
    .optional(),
  kind: text('A label such as "Keynote". A "break" has no page and no calendar entry.').optional(),
  room: text("Its room or track.").optional(),
  day: date("The day that it is listed under, for a session after midnight.").optional(),
  abstract: markdown("What it is about.").optional(),
  status: z
    .enum(["cancelled"])
    .meta({ description: "A cancelled talk keeps its page and its row." })
    .optional(),
  joinUrl: link("Its own meeting link, in place of the edition's.").optional(),
  recordingUrl: link("Its recording.").optional(),
  slidesUrl: link("Its slides.").optional(),
  sourceId,
  sample,
});

export const ambassadorSchema = z.object({
  id: text("The ambassador's public id."),
  name,
  university: text("Their university."),
  sample,
});

export const galleryEntrySchema = z.object({
  file: text("The name of a photo in gallery/."),
  alt: text("What it shows, for those who cannot see it.").optional(),
  caption: text("A line under the photo.").optional(),
  sample,
});

export type Member = z.infer<typeof memberSchema>;
export type Speaker = z.infer<typeof speakerSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Ambassador = z.infer<typeof ambassadorSchema>;
export type GalleryEntry = z.infer<typeof galleryEntrySchema>;

export const isBreak = (session: Pick<Session, "kind">): boolean => session.kind?.toLowerCase() === "break";
