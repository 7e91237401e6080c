import { isBreak } from "../../lib/programme/sessions";
import { editionPath, listPath, PAGES, paperPath, speakerPath, talkPath } from "../../lib/addresses/routes";
import { allLists } from "../lists";
import type { EditionFiles } from "../read/edition-files";
import type { Route } from "./route";
import type { SiteView } from "./view";
import { paperSlugs } from "./slugs";

/** An automatic redirect from an address that no longer has a page. Unlike those in site.json, no editor lists it. */
export interface Forward {
  from: string;
  to: string;
  /** It is the same page under a former id, so a link in the content may go on naming it. */
  isSamePage?: boolean;
}

/** Gives the address at which a page is published, or undefined where it is not. */
type FindPage = (path: string) => string | undefined;

type Renamed = { id?: string; formerIds?: (string | undefined)[] } | undefined;

function listFormerAddresses({ year, json }: EditionFiles, findPage: FindPage): Forward[] {
  const forward = (entries: readonly Renamed[], toPath: (id: string) => string): Forward[] =>
    entries.flatMap((entry) => {
      const to = entry?.id && entry.formerIds && findPage(toPath(entry.id));
      return to
        ? (entry.formerIds ?? []).flatMap((id) => (id ? { from: toPath(id), to, isSamePage: true } : []))
        : [];
    });
  const talks = (json.schedule.valid ?? []).filter((session) => session && !isBreak(session));
  const papers = json.papers.valid ?? [];
  // The present ids come first, so that they get the same slugs as their pages.
  const paperIds = [...papers.map((paper) => paper?.id), ...papers.flatMap((paper) => paper?.formerIds)];
  const slugs = paperSlugs(paperIds.flatMap((id) => id ?? []));
  return [
    ...forward(talks, (id) => talkPath(year, id)),
    ...forward(json.speakers.valid ?? [], (id) => speakerPath(year, id)),
    ...forward(papers, (id) => paperPath(year, slugs.get(id) ?? "")),
  ];
}

/** The short addresses that a past edition had while it was the current one: /papers/ for /2025/papers/. */
function listShortAddresses({ year, photos }: EditionFiles, view: SiteView, findPage: FindPage): Forward[] {
  const lists = [...allLists().flatMap(([name, { page }]) => (page ? name : [])), "news", "gallery"];
  const pages = view.pages.filter((page) => page.year === year && !page.date);
  const wanted = [
    ...lists.map((name) => ({ from: listPath(name), to: findPage(listPath(name, year)) })),
    // A short gallery has no page of its own, and stands on the edition's.
    { from: listPath("gallery"), to: photos.length > 0 ? `${editionPath(year)}#gallery` : undefined },
    ...pages.map(({ shortPath, path }) => ({ from: shortPath, to: findPage(path) })),
  ];
  return wanted.flatMap(({ from, to }) => (to ? { from, to } : []));
}

/** The addresses that pages and posts had before they were moved. An edition's page had a short one too. */
function listMovedPages({ pages }: SiteView, findPage: FindPage): Forward[] {
  return pages.flatMap(({ path, year, date, redirectFrom }) => {
    const to = findPage(path);
    const short = year && !date ? redirectFrom.filter((from) => from.startsWith(editionPath(year))) : [];
    const addresses = [...redirectFrom, ...short.map((from) => from.replace(/^\/\d+/, ""))];
    return to ? addresses.map((from) => ({ from, to, isSamePage: true })) : [];
  });
}

/** Every forward that the published editions call for. Where two have one address, the first is the right one. */
export function listForwards(view: SiteView, routes: readonly Route[]): Forward[] {
  const addresses = new Map(
    routes.flatMap(({ path, movedFrom, isDraft }) => (isDraft ? [] : [[movedFrom ?? path, path] as const])),
  );
  const findPage: FindPage = (path) => addresses.get(path);
  const newestFirst = view.editions.filter(({ year }) => year <= view.current).reverse();
  const ofEditions = newestFirst.flatMap((edition) => {
    const { year } = edition;
    const isCurrent = year === view.current;
    return [
      ...listFormerAddresses(edition, findPage),
      ...(isCurrent ? [] : listShortAddresses(edition, view, findPage)),
      // Printed signs lead to the lobby's page, so its address must answer even once the last room has gone.
      { from: listPath("rooms", year), to: isCurrent ? PAGES.schedule : editionPath(year) },
    ];
  });
  return [...ofEditions, ...listMovedPages(view, findPage)];
}
