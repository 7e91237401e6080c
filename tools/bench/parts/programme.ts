import { PAGES } from "../../../src/lib/addresses/routes";
import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { outlineContent } from "../content";
import { LARGE_PROGRAMME_TALKS, writeLargeProgramme } from "../large-programme";
import type { Row } from "../rows";
import { responseRows, TALK_STEPS } from "../schedule-timing";

const PAGE_BUDGET = 330_000;

/** What a schedule of 1,400 talks costs a phone, and how soon it answers. */
export async function programmePart(bench: Bench): Promise<Row[]> {
  const dir = bench.scratch("large-programme");
  writeLargeProgramme(dir);
  const url = (await bench.buildAndServe(outlineContent(dir))) + PAGES.schedule;
  const subject = `a schedule of ${LARGE_PROGRAMME_TALKS} talks`;

  progress(`using ${subject}`);
  const bytes = await measureBytes(await bench.browser(), url);
  return [
    {
      measure: "Whole page, gzipped",
      subject,
      unit: "bytes",
      target: PAGE_BUDGET,
      value: bytes.total,
      readings: bytes,
    },
    ...(await responseRows(bench, url, subject, TALK_STEPS)),
  ];
}
