import * as z from "zod";
import { image, link, markdown, properName, sample, sinceFormat3, sinceFormat4, text } from "./fields";
import { SECTION_NAMES, USUAL_SECTIONS } from "../../lib/page/home-sections";

/** The icons that src/components/ui/icon.tsx draws itself. */
const OWN_ICONS = ["microphone", "chat", "briefcase", "people", "globe", "video"] as const;

/** Icons of the package bootstrap-icons. A page carries only those that it shows. */
export const LIBRARY_ICONS = `
  airplane award bank bar-chart book broadcast buildings calendar-event camera
  cash-coin clock cloud code-slash compass cpu cup-hot database diagram-3
  easel eye file-earmark-text flask flower1 gear gift graph-up-arrow heart
  heart-pulse journal-text laptop lightbulb lightning map megaphone mortarboard music-note-beamed
  palette pencil person-workspace puzzle robot rocket-takeoff search shield-check star
  ticket-perforated tools translate tree trophy universal-access wifi
`
  .trim()
  .split(/\s+/);

const heading = text("The section's heading.");

const message = z.object({
  heading,
  text: markdown("The message."),
  name: properName("Who wrote it."),
  title: text('Their job title, such as "Dean of Engineering".').meta({ title: "Job title" }).optional(),
  photo: image("AVATAR", "Their portrait.").optional(),
  sample,
});

const highlight = z.object({
  title: text("The highlight's name."),
  text: text("A sentence on it.").optional(),
  icon: z
    .enum([...OWN_ICONS, ...LIBRARY_ICONS])
    .meta({ description: "Its symbol." })
    .optional(),
});

const organizer = z.object({
  name: properName("The organisation's name."),
  logo: image("LOGO", "Its logo.").optional(),
  url: link("Its website.").optional(),
  sample,
});

const section = z.object({
  show: z
    .enum(SECTION_NAMES)
    .meta({
      title: "Ready-made section",
      description: "A section that the site fills. Leave it empty to write your own.",
    })
    .optional(),
  heading: text("The section's heading. On a ready-made section it replaces the usual one.").optional(),
  text: markdown(
    "Your own section, with all that a page can hold: a video, questions that open, pictures, buttons.",
  )
    .meta({ asPage: true })
    .optional(),
  image: image("WIDE", "A picture beside your own text.").optional(),
  imageAlt: text("What the picture shows, for those who cannot see it.")
    .meta({ title: "Description of the picture" })
    .optional(),
});

export type Section = z.infer<typeof section>;

export const homeSchema = z.object({
  hero: z
    .object({
      tagline: text("A sentence under the title.").optional(),
      image: image(
        "WIDE",
        "The first screen's picture. Behind the title, its right half shows best.",
      ).optional(),
      layout: sinceFormat3(
        z.enum(["behind", "below", "full", "plain"]).meta({
          description:
            'Where the picture is: tinted "behind" the title (the default), untinted "below" a centred title, "full" to fill the first screen untinted, or "plain" for none.',
        }),
      ),
      titleImage: sinceFormat4(
        image("WIDE", "Your own lettering, shown in place of the title.").meta({
          title: "Title as a picture",
        }),
      ),
    })
    .meta({ title: "First screen", description: "The first screen. Its title and dates are the edition's." })
    .optional(),
  about: z
    .object({
      heading,
      text: markdown("What the congress is.").optional(),
      location: text("The Location card.").optional(),
      participants: text("The Participants card.").optional(),
      sample: sample.meta({ since: 3 }),
    })
    .meta({ description: "The about section. Its Event Date card shows the edition's days." })
    .optional(),
  messages: z.array(message).meta({ description: "Words of welcome." }).optional(),
  highlights: z
    .object({ heading, items: z.array(highlight).meta({ description: "The highlights, in order." }) })
    .meta({ description: "The grid of highlights." })
    .optional(),
  callToAction: z
    .object({ heading, text: text("A sentence under the heading.").optional() })
    .meta({ description: "The banner with Register Now." })
    .optional(),
  organizers: z
    .object({ heading, items: z.array(organizer).meta({ description: "The organisers, in order." }) })
    .meta({ title: "Organisers", description: "The block of logos." })
    .optional(),
  sections: sinceFormat3(
    z.array(section).meta({
      description:
        "What follows the first screen, in order. A section that is not listed is left out. Without it, the usual order.",
      default: USUAL_SECTIONS.map((show) => ({ show })),
    }),
  ),
});

export type Home = z.infer<typeof homeSchema>;
