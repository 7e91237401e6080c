import { z } from "zod";
import { date, image, link, markdown, moment, sample, text, timeZone } from "./fields";

export const eventSchema = z.object({
  name: text("The edition's short name, with its year."),
  title: text("The long form of the name.").optional(),
  description: text("A sentence or two for search engines, shared links and the archive page.").optional(),
  banner: image("The wide picture on the edition's archive page.").optional(),
  bannerAlt: text("What the banner shows, for those who cannot see it.").optional(),
  timeZone: timeZone("The zone in which this edition's times are typed. A schedule needs it.").optional(),
  timeZoneLabel: text("The zone's short label in the schedule's heading. Derived when absent.").optional(),
  timeZoneName: text("The zone's name in the note on times. Derived when absent.").optional(),
  days: z
    .array(date("A day of the congress."))
    .meta({ description: "The days of the congress. A schedule needs them." })
    .optional(),
  registration: z
    .object({
      url: link("The registration form. Without one, Register Now leads to /contact/.").optional(),
      opens: moment("When registration opens.").optional(),
      closes: moment("When registration closes. Without it, it never does.").optional(),
    })
    .meta({ description: "Drives every Register Now." })
    .optional(),
  announcement: markdown("A notice on every page of this edition.").optional(),
  joinUrl: link("The meeting link, shown around each day's sessions. Anyone can find it earlier.").optional(),
  sample,
});

export type Event = z.infer<typeof eventSchema>;
