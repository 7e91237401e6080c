import { groupByLabel } from "../../lib/group-by-label";
import { abstractPagesOf, abstractsPath, paperAnchor } from "../../lib/papers";
import { trackAnchor } from "../../lib/routes";
import type { EditionFiles } from "../read/edition-files";
import type { Route } from "./route";

const anchorsOf = (papers: readonly ({ id?: string } | undefined)[]): string[] =>
  papers.flatMap((paper) => (paper?.id ? paperAnchor(paper.id) : []));

export function paperListAnchors({ json }: EditionFiles): string[] {
  const papers = json.papers.valid ?? [];
  const tracks = groupByLabel(papers, (paper) => paper?.track);
  return [...tracks.map((_, index) => trackAnchor(index)), ...anchorsOf(papers)];
}

/** The pages that hold the abstracts of a long list of papers. */
export function abstractRoutes({ year, json }: EditionFiles): Route[] {
  return abstractPagesOf(json.papers.valid ?? []).map((papers, index) => ({
    path: abstractsPath(year, index + 1),
    template: "abstracts",
    context: { year, page: index + 1 },
    anchors: anchorsOf(papers),
  }));
}
