import { stripLanguage } from "../../lib/addresses/languages";
import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";
import type { JsonFile } from "../read/json-file";
import type { LanguageFiles } from "../translations/read";
import type { Mention } from "../read/normalise";
import { type SiteMap, buildSiteMap } from "../site-map";
import type { SiteView } from "../site-map/view";
import { extractAddress, type LinkJudge, createLinkJudge, findPageSource } from "./links";
import { checkReferences, createImageFinder, markImageUsed, type ReferenceContext } from "./references";
import { checkPage } from "./page-links";
import { checkSiteMap } from "./site-map";
import { selectTranslatedMarkdown } from "./translations";

const isOfButton = ({ path: [field] }: Mention): boolean => field === "actions" || field === "registration";

/** The parsed content, with the files of its other languages and what their addresses start with. */
type View = ParsedFolder & SiteView & { languageFiles: LanguageFiles[]; bases: string[] };

/** Whether a link's only fault is an anchor that the page has in this language. */
function hasTranslatedAnchor(link: string, fault: ReturnType<LinkJudge>, language?: LanguageFiles): boolean {
  const address = `${extractAddress(link)}/`;
  return (
    fault?.reason === "anchor" &&
    [...(language?.pages.values() ?? []), ...(language?.outdatedPages.values() ?? [])].some(
      ({ path, shortPath, anchors }) =>
        [path, shortPath].some((each) => address.endsWith(each)) && anchors.includes(fault.anchor),
    )
  );
}

/** Judges links as they would be if `year` were the current edition. "/es/faq/" is good wherever "/faq/" is. */
function createJudgeForYear(view: View, year: number, map?: SiteMap): LinkJudge {
  const then = { ...view, current: year };
  const judge = createLinkJudge(map ?? buildSiteMap(then), then);
  return (link) => {
    const fault = judge(link);
    const index = fault ? view.bases.findIndex((base) => stripLanguage(link, [base]) !== link) : -1;
    if (index < 0) return fault;
    const inMain = judge(stripLanguage(link, view.bases));
    return hasTranslatedAnchor(link, inMain, view.languageFiles[index]) ? undefined : inMain;
  };
}

/** In a translation, a link may also name an anchor of a translated page. */
function allowTranslatedAnchors(context: ReferenceContext, language: LanguageFiles): ReferenceContext {
  function judgeLink(link: string): ReturnType<LinkJudge> {
    const fault = context.judgeLink(link);
    return hasTranslatedAnchor(link, fault, language) ? undefined : fault;
  }
  return { ...context, judgeLink };
}

/**
 * Returns a function that says whether a broken link may be hidden for now instead of being an error. A new edition
 * starts nearly empty, so a menu link to /fees/ is hidden until the edition has fees.
 */
function createWaitingJudge(view: View, judgeNow: LinkJudge): ReferenceContext["explainWaiting"] {
  const { current, editions } = view;
  const before = editions.findLast(({ year }) => year < current)?.year;
  let judgeBefore: LinkJudge | undefined;
  return (link) => {
    const address = extractAddress(link);
    const source = findPageSource(address, current);
    if (source && judgeNow(address)) return { year: current, source };
    if (before === undefined || (judgeBefore ??= createJudgeForYear(view, before))(link)) return undefined;
    return { year: current };
  };
}

/** Checks every link and image in the content, and returns which images are in use and which links are hidden. */
export function checkLinksAndImages(
  view: View,
  map: SiteMap,
  problems: ProblemList,
): Pick<ReferenceContext, "images" | "portraits" | "waitingLinks" | "linkSources"> {
  const { current } = view;
  const published: ReferenceContext = {
    problems,
    images: new Set(),
    portraits: new Set(),
    waitingLinks: new Set(),
    linkSources: new Map(),
    findImage: createImageFinder(view.listing, problems),
    judgeLink: createJudgeForYear(view, current, map),
    isShown: true,
  };
  const lasting: ReferenceContext = {
    ...published,
    explainWaiting: createWaitingJudge(view, published.judgeLink),
  };
  const contexts = new Map<number, ReferenceContext>();

  function checkFile(json: JsonFile, context: ReferenceContext): void {
    checkReferences(json, context);
    for (const language of view.languageFiles)
      checkReferences(selectTranslatedMarkdown(json, language), allowTranslatedAnchors(context, language));
  }

  for (const { year, json, photos } of view.editions) {
    let context = published;
    if (year > current) {
      // A link in a draft edition is valid if it works today, or if it will work once the draft is current.
      const asCurrent = createJudgeForYear(view, year);
      context = {
        ...published,
        isShown: false,
        judgeLink: (link) => published.judgeLink(link) && asCurrent(link),
      };
    }
    contexts.set(year, context);
    const { home, event, ...lists } = json;
    for (const list of Object.values(lists)) checkFile(list, context);
    // A past edition's home page and buttons are no longer shown, so their links are not checked.
    const whileCurrent =
      year < current ? { ...context, isShown: false, judgeLink: () => undefined } : context;
    const buttons = event.mentions.filter(isOfButton);
    checkFile(home, whileCurrent);
    checkReferences({ ...event, mentions: buttons, samples: [] }, whileCurrent);
    checkFile({ ...event, mentions: event.mentions.filter((each) => !isOfButton(each)) }, context);
    for (const photo of photos) markImageUsed(`${year}/gallery/${photo}`, context);
  }
  checkReferences(view.site, lasting);
  for (const page of view.pages) {
    const context = contexts.get(parseInt(page.file)) ?? lasting;
    checkPage(page, context);
    for (const language of view.languageFiles) {
      const translation = language.pages.get(page.file);
      if (translation) checkPage(translation, allowTranslatedAnchors(context, language));
    }
  }
  checkSiteMap(map, published.linkSources, problems);
  return published;
}
