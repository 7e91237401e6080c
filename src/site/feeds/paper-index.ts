import { listPresentations, presentationStart } from "../../content/lists/presentations";
import type { Edition, Site } from "../../content/model";
import { removeNameBraces } from "../../lib/text/names";
import type { IndexedPaper } from "../../lib/search/paper-index";
import { readEditionTime, getZone } from "../edition-time";
import { plainTitle } from "../maths";
import { presentationOrder } from "../papers";

/** What the schedule's filter fetches at its first use. It is a file, so that the schedule's own page does not grow. */
export function paperIndex({ papers, schedule, event }: Edition, site: Site): string {
  const starts = new Map(schedule.map(({ id, start }) => [id, readEditionTime(start, event) ?? 0]));
  const index = papers.flatMap((paper) =>
    listPresentations(paper).map(({ session, start, board }): IndexedPaper => ({
      session,
      id: paper.id,
      title: plainTitle(paper.title, site),
      authors: paper.authors.map(removeNameBraces).join(", "),
      start: start ? presentationStart(start, starts.get(session) ?? 0, getZone(event)) : undefined,
      board,
    })),
  );
  return JSON.stringify(index.sort(presentationOrder));
}
