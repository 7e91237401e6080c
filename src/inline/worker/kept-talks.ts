// A talk's time stands on its own page and on the schedule. The two are kept at different moments, so they can disagree.
import { INLINED_DATA_ID } from "../../lib/browser/inlined-data";
import { listChanges } from "../../lib/programme/stars";

const PAGE_DATA = new RegExp(`<script id="${INLINED_DATA_ID}"[^>]*>(.*?)</script>`, "s");

/** What a kept page was built from. A talk's page has `talk`, and a schedule has `edition.sessions`. */
export interface PageData {
  talk?: Queries.TalkFragment;
  edition?: Partial<Queries.TalkEditionFragment & Queries.ProgrammeFragment>;
}

export async function readPageData(page: Response | undefined): Promise<PageData> {
  const json = PAGE_DATA.exec((await page?.clone().text()) ?? "")?.[1];
  return (json && (JSON.parse(json) as { page: { result: { data?: PageData } } }).page.result.data) || {};
}

/** A page's talk as a schedule lists it, perhaps under a newer id. */
export const findListedTalk = ({ talk }: PageData, schedule: PageData): Queries.SlotFragment | undefined =>
  // A page that an earlier release kept has no `formerIds`.
  schedule.edition?.sessions?.find(({ id, formerIds = [] }) => [id, ...formerIds].includes(talk?.id ?? ""));

/** Whether a schedule of the same edition lacks a page's talk, or gives it another time, room, title or status. */
export function disagreesWithSchedule(page: PageData, schedule: PageData): boolean {
  if (!page.talk || !schedule.edition?.sessions || schedule.edition.year !== page.edition?.year) return false;
  const listed = findListedTalk(page, schedule);
  return !listed || listChanges(listed, page.talk).length > 0;
}
