import { markdownPagePath } from "../../lib/routes";
import type { ProblemList } from "../problem";
import { siteAddress } from "../settings";
import { type LinkJudge, linkJudge } from "./links";
import { imageFinder } from "./named-images";
import { checkPage } from "./pages";
import type { ParsedFolder } from "./reading";
import { checkReferences, markImageUsed } from "./references";
import { siteMap } from "./site-map";

/** Checks all that the files name, and returns the images among it. */
export function checkLinksAndImages(
  reading: ParsedFolder,
  current: number,
  problems: ProblemList,
): Set<string> {
  const { listing, site, editions, pages, staticFiles } = reading;
  const others = new Map<string, readonly string[]>([
    ...staticFiles.map((file) => [`/${file}`.replace(/\/index\.html$/, "/"), []] as const),
    ...(siteAddress(site.valid?.url).url ? [["/sitemap.xml", []] as const] : []),
    ...pages.map(({ slug, anchors }) => [markdownPagePath(slug), anchors] as const),
  ]);
  const judgeFor = (year: number): LinkJudge =>
    linkJudge(
      siteMap(editions, year, others),
      editions.map((edition) => edition.year).filter((other) => other > year),
    );
  const images = new Set<string>();
  const published = {
    problems,
    images,
    findImage: imageFinder(listing, problems),
    judgeLink: judgeFor(current),
    isShown: true,
  };

  checkReferences(site, published);
  for (const page of pages) checkPage(page, published);
  for (const { year, json, photos } of editions) {
    // A draft may link to what is there today as well as to what comes with it.
    const asCurrent = year > current ? judgeFor(year) : undefined;
    const context = asCurrent
      ? {
          ...published,
          isShown: false,
          judgeLink: (link: string) => published.judgeLink(link) && asCurrent(link),
        }
      : published;
    for (const file of Object.values(json)) {
      // A past edition's home page is shown nowhere, so its links may have gone with it.
      const isRetired = file === json.home && year < current;
      checkReferences(file, isRetired ? { ...context, isShown: false, judgeLink: () => undefined } : context);
    }
    for (const photo of photos) markImageUsed(`${year}/gallery/${photo}`, context);
  }
  return images;
}
