import { abstractPagesOf, abstractsPath, paperAnchor } from "../../lib/papers";
import type { EditionFiles } from "../read/edition-files";
import type { Route } from "./route";

/** The pages that hold the abstracts of a long list of papers. */
export function abstractRoutes({ year, json }: EditionFiles): Route[] {
  return abstractPagesOf(json.papers.valid ?? []).map((papers, index) => ({
    path: abstractsPath(year, index + 1),
    template: "abstracts",
    context: { year, page: index + 1 },
    anchors: papers.flatMap((paper) => (paper?.id ? paperAnchor(paper.id) : [])),
  }));
}
