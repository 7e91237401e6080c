import * as z from "zod";
import {
  addressId,
  code,
  flag,
  FORMAT,
  image,
  language,
  link,
  properName,
  sample,
  sinceFormat2,
  sinceFormat3,
  sinceFormat4,
  text,
  webAddress,
} from "./fields";
import { themeSchema } from "./theme";

const menuLink = z.object({
  label: text("The link's text."),
  to: link("Where it leads.").meta({ title: "Link" }),
});

const navigationEntry = z.object({
  label: text("The entry's text in the bar."),
  to: link("Where it leads. Leave it empty for a dropdown.").meta({ title: "Link" }).optional(),
  children: z.array(menuLink).meta({ title: "Dropdown", description: "The links of a dropdown." }).optional(),
});

const contact = z.object({
  role: text('The label, such as "Registration Chair".'),
  name: properName("The person's name.").optional(),
  email: z.email().meta({ description: "An e-mail address. It is published." }).optional(),
  phone: code("A phone number. It is published.").optional(),
  sample,
});

const socialLink = z.object({
  label: properName("The network's name."),
  url: link("The congress's page there, or a mailto: link."),
  icon: z
    .enum(["people", "briefcase", "video", "chat", "globe", "mail"])
    .meta({ description: "Its symbol, where the address is of no network that has a mark of its own." })
    .optional(),
});

const editor = z.object({
  repo: z
    .string()
    .regex(/^[\w-]+\/[\w.-]+$/, 'a repository on GitHub, like "owner/name"')
    .meta({ title: "Repository", description: 'The site\'s repository on GitHub, as "owner/name".' }),
  branch: code('The branch that is published. Without it, "main".').optional(),
});

const redirect = z.object({
  from: code('An address of the former site, such as "/2019/cfp.html".').meta({ title: "Old address" }),
  to: link("Where it leads now.").meta({ title: "New address" }),
});

const analytics = z.object({
  script: webAddress("The address of the script, as your statistics service gives it."),
  data: z
    .record(z.string().regex(/^[a-z][\w-]*$/i, "the name of an attribute"), z.string())
    .meta({
      title: "Attributes",
      description: 'The script\'s "data-" attributes, such as data-domain="example.org".',
    })
    .optional(),
  hosts: z
    .array(
      z
        .string()
        .regex(/^(https?:\/\/)?(\*\.)?[\w-]+(\.[\w-]+)+(:\d+)?(\/\S*)?$/, 'a host like "stats.example.org"'),
    )
    .meta({ title: "Other hosts", description: "The hosts that it reports to, apart from its own." })
    .optional(),
});

/** Each language is a copy of every page, so a long list would make a build that never ends. */
const MOST_LANGUAGES = 10;

export const siteSchema = z.object({
  format: sinceFormat2(
    z.int().min(1).max(FORMAT).meta({ description: "The version of the content format. Leave it as it is." }),
  ),
  currentEdition: z
    .int()
    .min(1000)
    .max(9999)
    .meta({ description: "The year that the site shows. Earlier years are the archive, later ones drafts." }),
  url: webAddress("The site's public address. A path in it is the site's path prefix.")
    .meta({ title: "Address of the site" })
    .optional(),
  calendarId: addressId(
    "A short word that sets this congress's calendar entries apart from any other's. Never change it: subscribers would get every talk twice.",
  ).optional(),
  language: sinceFormat2(language('The site\'s language, such as "bn" or "es". Without it, English.')),
  languages: sinceFormat4(
    z
      .array(language('A language, such as "es".'))
      .refine((codes) => codes.length <= MOST_LANGUAGES, {
        error: `a list of at most ${MOST_LANGUAGES} languages`,
      })
      .meta({
        title: "Other languages",
        description: 'The languages beside the main one, such as "es". Every page is also published in each.',
      }),
  ),
  navigation: z
    .array(navigationEntry)
    .meta({ title: "Menu", description: "The links in the bar, in order." }),
  logo: image(
    "BAR_LOGO",
    "The logo in the bar, the footer and shared links. A wide one is taken to hold the name, and stands alone.",
  ).optional(),
  icon: image(
    "ICON",
    "A square picture for browser tabs and home screens. Without one, the logo.",
  ).optional(),
  theme: themeSchema
    .meta({ title: "Look", description: "The site's colours, fonts and ornament." })
    .optional(),
  footer: z
    .object({
      about: text("A sentence or two on the congress.").optional(),
      quickLinks: z.array(menuLink).meta({ description: "The Quick Links." }).optional(),
      location: text("Where the organisers are.").optional(),
      copyright: text("What follows © and the year.").optional(),
    })
    .meta({ description: "The footer's texts." })
    .optional(),
  contacts: z
    .array(contact)
    .meta({ description: "Whom to ask; shown in the footer and on /contact/." })
    .optional(),
  social: z
    .array(socialLink)
    .meta({ title: "Social links", description: "The footer's social links." })
    .optional(),
  redirects: sinceFormat2(
    z.array(redirect).meta({ description: "Keeps the addresses of a former site alive." }),
  ),
  maths: sinceFormat3(flag("Typesets TeX between $ signs in titles, abstracts and pages.")),
  offline: sinceFormat3(flag("Lets visitors open the programme again with no connection.")),
  search: sinceFormat4(flag("Lets visitors search the whole site, with all its editions.")),
  analytics: sinceFormat4(
    analytics.meta({
      title: "Statistics",
      description: "A script that counts visits. Without it, a visit asks nothing of any other site.",
    }),
  ),
  editor: sinceFormat2(editor.meta({ description: "Publishes the editor at /admin/." })),
});

export type Site = z.infer<typeof siteSchema>;
