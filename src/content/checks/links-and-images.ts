import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";
import type { Mention } from "../read/tidy";
import { type SiteMap, siteMap } from "../site-map";
import type { SiteView } from "../site-map/route";
import { linkJudge } from "./links";
import { imageFinder } from "./named-images";
import { checkPage } from "./pages";
import { checkReferences, markImageUsed, type ReferenceContext } from "./references";
import { checkSiteMap } from "./site-map";

const isOfButton = ({ path: [field] }: Mention): boolean => field === "actions" || field === "registration";

/** Checks all that the files name, and returns the images among it. */
export function checkLinksAndImages(
  parsed: ParsedFolder,
  view: SiteView,
  map: SiteMap,
  problems: ProblemList,
): Set<string> {
  const { current } = view;
  const published: ReferenceContext = {
    problems,
    images: new Set(),
    linkSources: new Map(),
    findImage: imageFinder(parsed.listing, problems),
    judgeLink: linkJudge(map, view),
    isShown: true,
  };
  const contexts = new Map<number, ReferenceContext>();

  for (const { year, json, photos } of parsed.editions) {
    let context = published;
    if (year > current) {
      // A draft may link to what is there today as well as to what comes with it.
      const later = { ...view, current: year };
      const asCurrent = linkJudge(siteMap(later), later);
      context = {
        ...published,
        isShown: false,
        judgeLink: (link) => published.judgeLink(link) && asCurrent(link),
      };
    }
    contexts.set(year, context);
    const { home, event, ...lists } = json;
    for (const list of Object.values(lists)) checkReferences(list, context);
    // A past edition's home page and buttons are shown nowhere, so their links may have gone with them.
    const whileCurrent =
      year < current ? { ...context, isShown: false, judgeLink: () => undefined } : context;
    const buttons = event.mentions.filter(isOfButton);
    checkReferences(home, whileCurrent);
    checkReferences({ ...event, mentions: buttons, samples: [] }, whileCurrent);
    checkReferences({ ...event, mentions: event.mentions.filter((each) => !isOfButton(each)) }, context);
    for (const photo of photos) markImageUsed(`${year}/gallery/${photo}`, context);
  }
  checkReferences(parsed.site, published);
  for (const page of parsed.pages) checkPage(page, contexts.get(parseInt(page.file)) ?? published);
  checkSiteMap(map, published.linkSources, problems);
  return published.images;
}
