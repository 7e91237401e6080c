// Problems with site.json, event.json, home.json and words.json, and with what a launch still lacks.
import { count, joinWords, quote } from "../wording";
import type { Catalogue, NoValues } from "./vocabulary";

interface Typed {
  key: string;
  text: string;
}

const COLOUR_FAULTS = {
  text: "is hard to read on the page",
  page: "is too near the middle between light and dark to carry text",
  accent: "would not stand out from the header",
};

const keepPlaceholders = (english: string): string =>
  `In English it is ${quote(english)}. Keep what stands between { and } as it is there.`;

export const SETTING_MESSAGES = {
  "no-current-edition": ({ year, years }: { year: number; years: readonly number[] }, say) => [
    `${say.field("currentEdition")} is ${year}, but there is no folder ${year}.`,
    years.length > 0
      ? `Set it to ${joinWords(years.map(String), "or")}, or start that edition: npm run new-edition -- ${year}`
      : "Create the folder, with an event.json in it.",
  ],
  // `address` is absent where it holds a password.
  "bad-site-address": ({ address, isSetting }: { address?: string; isSetting: boolean }, say) => [
    `${isSetting ? "The setting SITE_URL" : say.field("url")} is ${address === undefined ? "an address with a password" : quote(address)}, which cannot be the site's address.`,
    'Write it like "https://example.org/congress", with no "?", "#" or "@".',
  ],
  "bad-menu-entry": ({ hasBoth }: { hasBoth: boolean }, say) => [
    `This entry of ${say.field("navigation")} has ${hasBoth ? `both ${say.field("to")} and` : `neither ${say.field("to")} nor`} ${say.field("children")}.`,
    `Give it ${say.field("to")} for a link, or ${say.field("children")} for a dropdown.`,
  ],
  "menu-too-long": (_: NoValues, say) => [
    `${say.field("navigation")} is too long for the bar, so its last links stand under "More".`,
    `Shorten the labels, or gather some links in a dropdown with ${say.field("children")}.`,
  ],
  "colour-replaced": ({ key, used }: { key: keyof typeof COLOUR_FAULTS; used: string }, say) => [
    `${say.field(key)} ${COLOUR_FAULTS[key]}, so the site uses ${quote(used)} in its place.`,
    "Write that colour, or choose another.",
  ],
  "day-twice": ({ day }: { day: string }, say) => [
    `${say.field("days")} has ${quote(day)} twice.`,
    "Remove one.",
  ],
  "days-out-of-order": ({ day, before }: { day: string; before: string }, say) => [
    `${say.field("days")} has ${quote(day)} after ${quote(before)}.`,
    "List the days in order, earliest first.",
  ],
  "never-open": ({ isButton }: { isButton: boolean }, say) => [
    `${say.field("closes")} is not after ${say.field("opens")}, so ${isButton ? "this button would never show" : "registration would never be open"}.`,
    "Correct one of the two.",
  ],
  "registration-still-open": ({ lastDay }: { lastDay: string }, say) => [
    `The congress ended on ${lastDay}, but ${say.field("registration")} is still open.`,
    `Set its ${say.field("closes")} to a time that has passed, like "${lastDay} 00:00", or start the next edition.`,
  ],
  "venue-but-online": (_: NoValues, say) => [
    `This edition has a ${say.field("venue")}, but counts as online because it has no ${say.field("attendance")}.`,
    `Set ${say.field("attendance")} to "in-person" or "hybrid".`,
  ],
  "no-venue": ({ attendance }: { attendance: string }, say) => [
    `${say.field("attendance")} is ${quote(attendance)}, but the site cannot say where.`,
    `Add ${say.field("venue")} once it is known.`,
  ],
  "inverted-zone": ({ zone }: { zone: string }, say) => [
    `${say.field("timeZone")} is ${quote(zone)}, in which + means behind UTC and - ahead of it.`,
    'Name a city instead, like "Europe/Lisbon".',
  ],
  "wrong-zone-label": (
    { key, text, meant, zone, offset }: Typed & { meant: string; zone: string; offset: string },
    say,
  ) => [
    `${say.field(key)} is ${quote(text)}, which means ${meant}, but ${say.field("timeZone")} is ${quote(zone)}, which is ${offset}.`,
    `Remove ${say.field(key)} to have it worked out, or correct one of the two.`,
  ],
  "skipped-time": ({ key, text, zone }: Typed & { zone: string }, say) => [
    `${say.field(key)} is ${quote(text)}, but the clocks in ${zone} skip that time when they go forward.`,
    "Give a time before or after the change.",
  ],
  "repeated-time": ({ key, text, zone, offsets }: Typed & { zone: string; offsets: string[] }, say) => [
    `${say.field(key)} is ${quote(text)}, which comes twice in ${zone} when the clocks go back.`,
    `Write ${quote(text + offsets[0])} for the first or ${quote(text + offsets[1])} for the second.`,
  ],
  "time-without-zone": ({ key, text, isInEvent }: Typed & { isInEvent: boolean }, say) => [
    `${say.field(key)} is ${quote(text)}, but this edition has no ${say.field("timeZone", "event.json")} to read it in.`,
    `Add ${say.field("timeZone", "event.json")} to ${isInEvent ? "this file" : say.file("event.json")}.`,
  ],
  "section-of-two-kinds": ({ key }: { key: string }, say) => [
    `This section has both ${say.field("show")} and ${say.field(key)}.`,
    "Make it two sections: the ready-made one, and your own.",
  ],
  "empty-section": (_: NoValues, say) => [
    `This section has neither ${say.field("show")} nor ${say.field("text")}.`,
    `Give it ${say.field("show")} for a ready-made section, or ${say.field("text")} for your own.`,
  ],
  "unused-heading": (_: NoValues, say) => [
    `Each message has its own heading, so this ${say.field("heading")} is left out.`,
    "Remove it.",
  ],
  "section-twice": ({ name }: { name: string }, say) => [
    `${say.field("sections")} shows ${quote(name)} twice.`,
    "Remove one.",
  ],
  "unknown-placeholder": ({ key, names, english }: { key: string; names: string[]; english: string }) => [
    `${quote(key)} holds ${joinWords(names)}, which the site does not fill in.`,
    keepPlaceholders(english),
  ],
  "missing-placeholder": ({ key, names, english }: { key: string; names: string[]; english: string }) => [
    `${quote(key)} leaves out ${joinWords(names)}.`,
    keepPlaceholders(english),
  ],
  "lacks-days": (_: NoValues, say) => [
    "The site says that the dates are to be announced.",
    `Add ${say.field("days")}.`,
  ],
  "lacks-registration": (_: NoValues, say) => [
    "Register Now leads to the contact page.",
    `Add the form as ${say.field("url")} under ${say.field("registration")}.`,
  ],
  "lacks-description": (_: NoValues, say) => [
    "Search engines and shared links have no summary to show.",
    `Add a ${say.field("description")}.`,
  ],
  "lacks-short-name": (_: NoValues, say) => [
    "The name is too long for the bar.",
    `Add a ${say.field("shortName")}.`,
  ],
  filler: ({ text }: { text: string }) => [
    `${quote(text)} is filler that every new site starts with.`,
    "Write your own, or remove it.",
  ],
  "english-words": ({ phrases }: { phrases: number }) => [
    `The site still shows ${count(phrases, "phrase")} of its own in English.`,
    "Translate what is left.",
  ],
  "empty-menu-entry": ({ label }: { label: string }) => [
    `The menu's ${quote(label)} leads to an empty page.`,
    "Fill its list, or take it out of the menu for now.",
  ],
  "old-video": ({ url, year }: { url: string; year: number }) => [
    `${quote(url)} is the video or livestream of ${year}.`,
    "Put this year's in its place, or remove it.",
  ],
  "left-out-of-styles": ({ text }: { text: string }) => [
    `${quote(text)} is left out, because a visit asks nothing of other hosts and a style sheet can name only pictures.`,
    "Put the picture in the content folder, and name it from there. A font goes in the look.",
  ],
  "lacks-logo": (_: NoValues, say) => ["The bar shows only the name.", `Add a ${say.field("logo")}.`],
  "lacks-contacts": (_: NoValues, say) => ["Visitors have nobody to ask.", `Add ${say.field("contacts")}.`],
} satisfies Catalogue;
