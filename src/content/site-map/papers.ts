import { groupByLabel } from "../../lib/util/group-by";
import { paginateAbstracts, abstractsPath, paperAnchor } from "../../lib/addresses/papers";
import { paperIndexPath, paperPath, trackAnchor } from "../../lib/addresses/routes";
import type { EditionWith } from "../lists/list";
import type { Route } from "./route";
import { paperSlugs } from "./slugs";

type WithPapers = EditionWith<{
  papers: { id: string; formerIds?: string[]; track?: string; abstract?: string };
}>;

const listAnchors = (
  papers: readonly ({ id?: string; formerIds?: (string | undefined)[] } | undefined)[],
): string[] =>
  papers
    .flatMap((paper) => [paper?.id, ...(paper?.formerIds ?? [])])
    .flatMap((id) => (id ? paperAnchor(id) : []));

export function paperListAnchors({ json }: WithPapers): string[] {
  const papers = json.papers.valid ?? [];
  const tracks = groupByLabel(papers, (paper) => paper?.track);
  return [...tracks.map((_, index) => trackAnchor(index)), ...listAnchors(papers)];
}

/** Lists the routes for papers: one page each, a search index and, if the list is long, separate pages of abstracts. */
export function paperRoutes({ year, json }: WithPapers): Route[] {
  const all = json.papers.valid ?? [];
  const slugs = paperSlugs(all.flatMap((paper) => paper?.id ?? []));
  const pages = [...slugs].map(([id, slug]) => ({
    path: paperPath(year, slug),
    template: "paper",
    context: { year, id },
  }));
  const index = all.length > 0 ? [{ path: paperIndexPath(year) }] : [];
  const abstracts = paginateAbstracts(all).map((papers, index) => ({
    path: abstractsPath(year, index + 1),
    template: "abstracts",
    context: { year, page: index + 1 },
    anchors: listAnchors(papers),
  }));
  return [...abstracts, ...[...pages, ...index].map((route) => ({ ...route, isRenamedOnCollision: true }))];
}
