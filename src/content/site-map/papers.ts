import { groupByLabel } from "../../lib/group-by-label";
import { abstractPagesOf, abstractsPath, paperAnchor } from "../../lib/papers";
import { trackAnchor } from "../../lib/routes";
import type { EditionWith } from "../lists/list";
import type { Route } from "./route";

type WithPapers = EditionWith<{ papers: { id: string; track?: string; abstract?: string } }>;

const anchorsOf = (papers: readonly ({ id?: string } | undefined)[]): string[] =>
  papers.flatMap((paper) => (paper?.id ? paperAnchor(paper.id) : []));

export function paperListAnchors({ json }: WithPapers): string[] {
  const papers = json.papers.valid ?? [];
  const tracks = groupByLabel(papers, (paper) => paper?.track);
  return [...tracks.map((_, index) => trackAnchor(index)), ...anchorsOf(papers)];
}

/** The pages that hold the abstracts of a long list of papers. */
export function abstractRoutes({ year, json }: WithPapers): Route[] {
  return abstractPagesOf(json.papers.valid ?? []).map((papers, index) => ({
    path: abstractsPath(year, index + 1),
    template: "abstracts",
    context: { year, page: index + 1 },
    anchors: anchorsOf(papers),
  }));
}
