import type { WORDS } from "../../lib/words";
import type { Home, Theme } from "../model";

/** The texts that a new site starts with. Each file of src/content/languages has them too. */
export const ENGLISH_STARTER = {
  home: "Home",
  speakers: "Speakers",
  schedule: "Schedule",
  committee: "Committee",
  contact: "Contact",
  enquiries: "General enquiries",
  tagline: "Talks, discussion and time to meet one another.",
  aboutHeading: "About",
  about:
    "We bring people together to share their work and to learn from each other.\n\nIf you would like to speak, to sponsor or to help, [write to us](/contact/).",
  highlightsHeading: "What to expect",
  talks: "Talks",
  talksText: "Hear about new work from the people who did it.",
  discussion: "Discussion",
  discussionText: "Bring your questions, and compare notes.",
  company: "Company",
  companyText: "Meet others who care about the same things.",
  joinHeading: "Join us",
  joinText: "We look forward to seeing you.",
};

/** Our English for these keys describes ICAI, so a new congress gets neutral words. Our translations are neutral already. */
export const NEUTRAL_WORDS: Readonly<Record<string, string>> = {
  "speakers.title": "Speakers",
  "speakers.comingSoon": "The speakers are to be announced.",
  "committee.title": "Committee",
  "committee.comingSoon": "The committee is to be announced.",
  "schedule.title": "Schedule",
  "home.scrollDown": "Read more",
} satisfies Partial<Record<keyof typeof WORDS, string>>;

export type StarterTexts = typeof ENGLISH_STARTER;

/** The home page of a new site. The launch checklist names each of its texts until it is replaced. */
export const createStarterHome = (texts = ENGLISH_STARTER): Home => ({
  hero: { tagline: texts.tagline },
  about: { heading: texts.aboutHeading, text: texts.about, sample: true },
  highlights: {
    heading: texts.highlightsHeading,
    items: [
      { title: texts.talks, text: texts.talksText, icon: "easel" },
      { title: texts.discussion, text: texts.discussionText, icon: "lightbulb" },
      { title: texts.company, text: texts.companyText, icon: "cup-hot" },
    ],
  },
  callToAction: { heading: texts.joinHeading, text: texts.joinText },
});

/**
 * Whole looks to start from. Each sets the same fields, so that choosing one leaves nothing of another behind. With no
 * ornament, the first screen is centred.
 */
export const LOOKS = {
  Bold: { ornament: "tiles", bands: "dark", corners: "round", headingFont: undefined },
  Fresh: { ornament: "waves", bands: "light", corners: "round", headingFont: undefined },
  Scholarly: { ornament: "orbits", bands: "light", corners: "square", headingFont: "serif" },
  Technical: { ornament: "network", bands: "dark", corners: "square", headingFont: undefined },
  Formal: { ornament: "none", bands: "dark", corners: "square", headingFont: "serif" },
  Quiet: { ornament: "none", bands: "light", corners: "round", headingFont: undefined },
} satisfies Record<string, Theme>;
