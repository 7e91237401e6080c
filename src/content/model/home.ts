import { z } from "zod";
import { image, link, markdown, sample, text } from "./fields";

const heading = text("The section's heading.");

const message = z.object({
  heading,
  text: markdown("The message."),
  name: text("Who wrote it."),
  title: text("Their post.").meta({ title: "Post" }).optional(),
  photo: image("AVATAR", "Their portrait.").optional(),
  sample,
});

const highlight = z.object({
  title: text("The highlight's name."),
  text: text("A sentence on it.").optional(),
  icon: z
    .enum(["microphone", "chat", "briefcase", "people", "globe", "video"])
    .meta({ description: "Its symbol." })
    .optional(),
});

const organizer = z.object({
  name: text("The organisation's name."),
  logo: image("LOGO", "Its logo.").optional(),
  url: link("Its website.").optional(),
  sample,
});

export const homeSchema = z.object({
  hero: z
    .object({
      tagline: text("A sentence under the title.").optional(),
      image: image("WIDE", "The picture behind the title. Its right half shows best.").optional(),
    })
    .meta({ title: "First screen", description: "The first screen. Its title and dates are the edition's." })
    .optional(),
  about: z
    .object({
      heading,
      text: markdown("What the congress is.").optional(),
      location: text("The Location card.").optional(),
      participants: text("The Participants card.").optional(),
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
});

export type Home = z.infer<typeof homeSchema>;
