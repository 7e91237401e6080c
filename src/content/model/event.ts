import * as z from "zod";
import {
  closing,
  date,
  image,
  link,
  links,
  markdown,
  moment,
  opening,
  properName,
  sample,
  sinceFormat2,
  sinceFormat3,
  sinceFormat4,
  text,
  timeZone,
} from "./fields";
import { themeSchema } from "./theme";

const action = z.object({
  label: text('The button\'s text, such as "Submit a paper".'),
  url: link("Where it leads."),
  opens: opening("When the button appears. Without it, at once.").optional(),
  closes: closing("When the button goes. A day counts to its end.").optional(),
});

const venue = z.object({
  name: properName("The building or campus."),
  address: properName("Its street address.").optional(),
  url: link("A map, or the venue's own page.").optional(),
});

export const eventSchema = z.object({
  name: properName("The edition's name, with its year."),
  shortName: sinceFormat4(properName('What the bar shows where the name is long, such as "BMSD 2030".')),
  title: text("The long form of the name.").meta({ title: "Long name" }).optional(),
  description: text("A sentence or two for search engines, shared links and the archive page.").optional(),
  banner: image("WIDE", "The wide picture on the edition's archive page.").optional(),
  bannerAlt: text("What the banner shows, for those who cannot see it.")
    .meta({ title: "Description of the banner" })
    .optional(),
  timeZone: timeZone("The zone in which this edition's times are typed. A schedule needs it.").optional(),
  timeZoneLabel: properName(
    "The zone's short label in the schedule's heading. Leave it empty to have it worked out.",
  ).optional(),
  timeZoneName: text(
    "The zone's name in the note on times. Leave it empty to have it worked out.",
  ).optional(),
  days: z
    .array(date("A day of the congress."))
    .meta({ description: "The days of the congress. A schedule needs them." })
    .optional(),
  attendance: sinceFormat2(
    z
      .enum(["online", "in-person", "hybrid"])
      .meta({ description: "How people take part. Without it, online." }),
  ),
  venue: sinceFormat2(venue.meta({ description: "Where an in-person or hybrid edition is held." })),
  registration: z
    .object({
      url: link("The registration form. Without one, Register Now leads to /contact/.").optional(),
      opens: moment("When registration opens.").optional(),
      closes: moment("When registration closes. Without it, it never does.").optional(),
    })
    .meta({ description: "Drives every Register Now." })
    .optional(),
  actions: sinceFormat2(
    z
      .array(action)
      .meta({ title: "Buttons", description: "Buttons on the first screen, each between its own dates." }),
  ),
  announcement: markdown("A notice on every page of this edition.").optional(),
  announcementUntil: sinceFormat2(closing("When the notice goes. A day counts to its end.")),
  joinUrl: link("The meeting link, shown around each day's sessions. Anyone can find it earlier.")
    .meta({ title: "Meeting link" })
    .optional(),
  links: sinceFormat2(links("The edition's proceedings, or a site of its own.")),
  logo: sinceFormat3(image("BAR_LOGO", "This edition's own logo, in place of the site's.")),
  icon: sinceFormat3(image("ICON", "This edition's own picture for browser tabs. Without one, its logo.")),
  theme: sinceFormat3(
    themeSchema.meta({
      title: "Look",
      description:
        "This edition's own look. It takes the same fields as the site's, and overrides each that it gives.",
    }),
  ),
  shareImage: sinceFormat3(
    image(
      "WIDE",
      "The picture of a shared link, best at 1200 by 630 pixels. Without it, a card is drawn.",
    ).meta({
      title: "Picture for shared links",
    }),
  ),
  sample,
});

export type Event = z.infer<typeof eventSchema>;
