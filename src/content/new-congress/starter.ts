import type { WORDS } from "../../lib/words";
import { FORMAT } from "../model/fields";
import type { Event, Home, Site } from "../model";

/** What a new site is made from. `logo` is a file's name. */
export interface Facts {
  name: string;
  year: number;
  days: string[];
  timeZone: string;
  colour: string;
  calendarId: string;
  logo?: string;
  editor?: Site["editor"];
}

type Words = Partial<Record<keyof typeof WORDS, string>>;

/** The files of a small site. It says nothing of the congress that was not given, but for marked stand-ins. */
export function starterFiles(facts: Facts): Record<string, Site | Event | Home | Words | never[]> {
  const { name, year, days, timeZone, colour, calendarId, logo, editor } = facts;
  const links = [
    { label: "Home", to: "/" },
    { label: "Speakers", to: "/speakers/" },
    { label: "Schedule", to: "/schedule/" },
    { label: "Committee", to: "/committee/" },
    { label: "Contact", to: "/contact/" },
  ];
  return {
    [`${year}/event.json`]: { name, timeZone, days },
    [`${year}/home.json`]: {
      hero: { tagline: "Talks, discussion and time to meet one another." },
      about: {
        heading: "About",
        text: "We bring people together to share their work and to learn from each other. The speakers and the programme will appear here as they are confirmed.\n\nIf you would like to speak, to sponsor or to help, [write to us](/contact/).",
        sample: true,
      },
      highlights: {
        heading: "What to expect",
        items: [
          { title: "Talks", text: "Hear about new work from the people who did it.", icon: "easel" },
          { title: "Discussion", text: "Bring your questions, and compare notes.", icon: "lightbulb" },
          { title: "Company", text: "Meet others who care about the same things.", icon: "cup-hot" },
        ],
      },
      callToAction: { heading: "Join us", text: "We look forward to seeing you." },
    },
    [`${year}/speakers.json`]: [],
    [`${year}/schedule.json`]: [],
    [`${year}/committee.json`]: [],
    // The usual words for these are in the voice of the congress that the project was made for.
    "words.json": {
      "speakers.title": "Speakers",
      "speakers.comingSoon": "The speakers are to be announced.",
      "committee.title": "Committee",
      "committee.comingSoon": "The committee is to be announced.",
      "schedule.title": "Schedule",
      "home.scrollDown": "Read more",
    },
    "site.json": {
      format: FORMAT,
      currentEdition: year,
      calendarId,
      logo,
      theme: { ground: colour, ornament: "none", dark: true },
      navigation: links,
      footer: { quickLinks: links.slice(1) },
      contacts: [{ role: "General enquiries", email: "hello@example.org", sample: true }],
      editor,
    },
  };
}
