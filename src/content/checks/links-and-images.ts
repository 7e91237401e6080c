import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";
import type { Mention } from "../read/normalise";
import { type SiteMap, buildSiteMap } from "../site-map";
import type { SiteView } from "../site-map/view";
import { extractAddress, type LinkJudge, createLinkJudge, findPageSource } from "./links";
import { checkReferences, createImageFinder, markImageUsed, type ReferenceContext } from "./references";
import { checkPage } from "./page-links";
import { checkSiteMap } from "./site-map";

const isOfButton = ({ path: [field] }: Mention): boolean => field === "actions" || field === "registration";

/** Judges links as they would be if `year` were the current edition. */
function createJudgeForYear(view: SiteView, year: number): LinkJudge {
  const then = { ...view, current: year };
  return createLinkJudge(buildSiteMap(then), then);
}

/**
 * Returns a function that says whether a broken link may be hidden for now instead of being an error. A new edition
 * starts nearly empty, so a menu link to /fees/ is hidden until the edition has fees.
 */
function createWaitingJudge(view: SiteView, judgeNow: LinkJudge): ReferenceContext["explainWaiting"] {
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
  parsed: ParsedFolder,
  view: SiteView,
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
    findImage: createImageFinder(parsed.listing, problems),
    judgeLink: createLinkJudge(map, view),
    isShown: true,
  };
  const lasting: ReferenceContext = {
    ...published,
    explainWaiting: createWaitingJudge(view, published.judgeLink),
  };
  const contexts = new Map<number, ReferenceContext>();

  for (const { year, json, photos } of parsed.editions) {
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
    for (const list of Object.values(lists)) checkReferences(list, context);
    // A past edition's home page and buttons are no longer shown, so their links are not checked.
    const whileCurrent =
      year < current ? { ...context, isShown: false, judgeLink: () => undefined } : context;
    const buttons = event.mentions.filter(isOfButton);
    checkReferences(home, whileCurrent);
    checkReferences({ ...event, mentions: buttons, samples: [] }, whileCurrent);
    checkReferences({ ...event, mentions: event.mentions.filter((each) => !isOfButton(each)) }, context);
    for (const photo of photos) markImageUsed(`${year}/gallery/${photo}`, context);
  }
  checkReferences(parsed.site, lasting);
  for (const page of parsed.pages) checkPage(page, contexts.get(parseInt(page.file)) ?? lasting);
  checkSiteMap(map, published.linkSources, problems);
  return published;
}
