import { addTrailingSlash, PAGES } from "../lib/addresses/routes";
import { isEnglish, type Words } from "../lib/text/translate";
import { WORDS } from "../lib/words";
import type { Content } from "./content";
import { resolveLook } from "./look";
import type { Edition } from "./model";
import { ENGLISH_STARTER, NEUTRAL_WORDS } from "./new-congress/starter";
import { type Problem, ProblemList, type SourceLocation } from "./problem";
import { getWordsFile } from "./translations/files";

/** The bar has room for about this many letters, in two lines. */
const LONGEST_NAME = 44;

function findFiller({ starter }: Content, { year, home }: Edition, gaps: ProblemList): void {
  const filler = [ENGLISH_STARTER, starter].flatMap((each) =>
    each
      ? [each.tagline, each.about, each.talksText, each.discussionText, each.companyText, each.joinText]
      : [],
  );
  const highlight = home.highlights?.items.findIndex(({ text = "" }) => filler.includes(text)) ?? -1;
  const texts = {
    "hero.tagline": home.hero?.tagline,
    // While it is marked as a placeholder, the checklist names it already.
    "about.text": home.about?.sample ? undefined : home.about?.text,
    [`highlights.items[${highlight}].text`]: home.highlights?.items[highlight]?.text,
    "callToAction.text": home.callToAction?.text,
  };
  for (const [field, text] of Object.entries(texts)) {
    if (text && filler.includes(text))
      gaps.warning({ file: `${year}/home.json`, field }, "filler", { text: text.split("\n")[0] ?? "" });
  }
}

/** The keys of the site's words that a site in another language still shows in English. */
export function listEnglishKeys(language: string, words: Words): string[] {
  if (isEnglish(language)) return [];
  // A phrase such as "{date} {zone}" has nothing to translate, and a plural needs only its ".other" form.
  const left = Object.entries(WORDS).filter(
    ([key, english]) =>
      [undefined, NEUTRAL_WORDS[key]].includes(words[key]) &&
      !key.endsWith(".one") &&
      /\p{L}/u.test(english.replace(/\{\w+\}/g, "")),
  );
  return left.map(([key]) => key);
}

function findEnglishWords({ site, words, languages }: Content, gaps: ProblemList): void {
  const lefts = [
    { file: "words.json", keys: listEnglishKeys(site.language ?? "en", words) },
    ...languages.map((each) => ({
      file: getWordsFile(each.code),
      keys: listEnglishKeys(each.code, each.words),
    })),
  ];
  for (const { file, keys } of lefts)
    if (keys.length > 0) gaps.warning({ file }, "english-words", { phrases: keys.length });
}

function findEmptyMenuEntries({ site }: Content, edition: Edition, gaps: ProblemList): void {
  const emptyPages: string[] = (["committee", "speakers", "schedule", "ambassadors"] as const)
    .filter((list) => edition[list].length === 0)
    .map((list) => PAGES[list]);
  site.navigation.forEach((entry, index) => {
    for (const { label, to } of [entry, ...(entry.children ?? [])]) {
      if (to && emptyPages.includes(addTrailingSlash(to)))
        gaps.warning({ file: "site.json", field: `navigation[${index}]` }, "empty-menu-entry", { label });
    }
  });
}

/** The address of one video or stream. A channel's address is not matched, since it serves every year. */
const VIDEO =
  /https:\/\/(?:[\w-]+\.)?(?:youtube(?:-nocookie)?\.com\/(?:watch\?v=|live\/|embed\/(?!live_stream))|youtu\.be\/|vimeo\.com\/(?:event\/|video\/)?(?=\d)|zoom\.us\/[jw]\/)[\w-]+/g;

/** A new edition starts with a copy of the last home page, and so with its livestream. */
function findOldVideos({ editions }: Content, { year, home }: Edition, gaps: ProblemList): void {
  const before = editions.findLast((edition) => edition.year < year);
  if (!before) return;
  const old = new Set(JSON.stringify(before.home).match(VIDEO));
  home.sections?.forEach(({ text = "" }, index) => {
    const url = text.match(VIDEO)?.find((each) => old.has(each));
    const place = { file: `${year}/home.json`, field: `sections[${index}].text` };
    if (url) gaps.warning(place, "old-video", { url, year: before.year });
  });
}

/** Lists what an edition still lacks for its launch, such as its days or a logo. None of these stops a build. */
export function listLaunchGaps(content: Content, year = content.site.currentEdition): Problem[] {
  const { site, editions } = content;
  const edition = editions.find((each) => each.year === year);
  if (!edition) return [];
  const { event } = edition;
  const gaps = new ProblemList();
  const inEvent = (field: string): SourceLocation => ({ file: `${year}/event.json`, field });
  const inSite = (field: string): SourceLocation => ({ file: "site.json", field });
  if (!event.days?.length) gaps.warning(inEvent("days"), "lacks-days", {});
  if (!event.registration?.url && !event.actions?.length)
    gaps.warning(inEvent("registration.url"), "lacks-registration", {});
  if (!event.description) gaps.warning(inEvent("description"), "lacks-description", {});
  if (!event.shortName && event.name.length > LONGEST_NAME)
    gaps.warning(inEvent("shortName"), "lacks-short-name", {});
  if (!resolveLook(site, event, year).logo) gaps.warning(inSite("logo"), "lacks-logo", {});
  if (!site.contacts?.length && !site.social?.length) gaps.warning(inSite("contacts"), "lacks-contacts", {});
  findEnglishWords(content, gaps);
  findFiller(content, edition, gaps);
  findEmptyMenuEntries(content, edition, gaps);
  findOldVideos(content, edition, gaps);
  return gaps.all;
}
