import { PAGES } from "../../../src/lib/routes";
import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { outlineOf } from "../content";
import { LARGE_PROGRAMME_TALKS, writeLargeProgramme } from "../large-programme";
import { CPU_SLOWDOWN } from "../phone";
import type { Row } from "../rows";
import { median, repeat } from "../runs";
import { timeScheduleSteps } from "../schedule-timing";

const PAGE_BUDGET = 330_000;
const RESPONSE_LIMIT_MS = 200;

/** What a schedule of 1,400 talks costs a phone, and how soon it answers. */
export async function programmePart(bench: Bench): Promise<Row[]> {
  const dir = bench.scratch("large-programme");
  writeLargeProgramme(dir);
  const url = (await bench.buildAndServe(outlineOf(dir))) + PAGES.schedule;
  const subject = `a schedule of ${LARGE_PROGRAMME_TALKS} talks`;

  progress(`using ${subject}`);
  const browser = await bench.browser();
  const bytes = await measureBytes(browser, url);
  const visits = await repeat(bench.settings.runs, () => timeScheduleSteps(browser, url));
  const responses = Object.keys(visits[0] ?? {}).map((step): Row => {
    const readings = visits.map((times) => times[step] ?? NaN);
    const note = `CPU slowed ${CPU_SLOWDOWN}×`;
    return {
      measure: `Response to ${step}`,
      subject,
      unit: "ms",
      target: RESPONSE_LIMIT_MS,
      value: median(readings),
      note,
      readings,
    };
  });
  return [
    {
      measure: "Whole page, gzipped",
      subject,
      unit: "bytes",
      target: PAGE_BUDGET,
      value: bytes.total,
      readings: bytes,
    },
    ...responses,
  ];
}
