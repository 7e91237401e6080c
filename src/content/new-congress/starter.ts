import type { Home, Theme } from "../model";

/** The home page of a new site. The launch checklist names each of these texts until it is replaced. */
export const STARTER_HOME = {
  hero: { tagline: "Talks, discussion and time to meet one another." },
  about: {
    heading: "About",
    text: "We bring people together to share their work and to learn from each other.\n\nIf you would like to speak, to sponsor or to help, [write to us](/contact/).",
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
} satisfies Home;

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
