import { type Bench, progress } from "../bench";
import { throttledLayoutShift } from "../layout-shift";
import { type Audit, CATEGORIES, withLighthouse } from "../lighthouse";
import { FORMATS, type Row } from "../rows";
import { median, repeat, turnAbout } from "../runs";
import { LIMITS, SCORES } from "../targets";

function scoreRows(subject: string, audits: Audit[]): Row[] {
  return CATEGORIES.map((category) => {
    const readings = audits.map(({ scores }) => scores[category] ?? NaN);
    const value = median(readings);
    const faults = new Set(audits.flatMap((audit) => audit.faults[category] ?? []));
    const note = value < 100 ? [...faults].join(", ") : undefined;
    return {
      measure: `Lighthouse ${category}`,
      subject,
      unit: "score",
      target: SCORES[category],
      value,
      note,
      readings,
    };
  });
}

function paintRow(subject: string, page: Audit[], floor: Audit[]): Row {
  const paint = (audits: Audit[]): number => median(audits.map(({ largestPaintMs }) => largestPaintMs));
  return {
    measure: "Largest paint ÷ the floor's",
    subject,
    unit: "ratio",
    target: LIMITS.paintToFloor,
    value: paint(page) / paint(floor),
    note: `${FORMATS.ms(paint(page))} ÷ ${FORMATS.ms(paint(floor))}`,
    readings: { page, floor },
  };
}

function shiftRow(subject: string, audits: Audit[], throttled: number[]): Row {
  const lighthouse = audits.map(({ layoutShift }) => layoutShift);
  return {
    measure: "Layout shift, worst run",
    subject,
    unit: "shift",
    target: LIMITS.layoutShift,
    value: Math.max(...lighthouse, ...throttled),
    readings: { lighthouse, throttled },
  };
}

/** Lighthouse's scores, the largest paint against the floor's, and layout shift. */
export async function lighthousePart(bench: Bench): Promise<Row[]> {
  const { runs, browserPath } = bench.settings;
  const [site, floorSite] = [await bench.url("page"), await bench.url("floor")];
  return withLighthouse(browserPath, async (audit) => {
    const rows: Row[] = [];
    for (const { name, path } of bench.pages()) {
      progress(`Lighthouse on ${path}`);
      const [page, floor] = await turnAbout(
        runs,
        () => audit(site + path, CATEGORIES),
        () => audit(floorSite + path, ["performance"]),
      );
      const shifts = await repeat(runs, async () => throttledLayoutShift(await bench.browser(), site + path));
      rows.push(...scoreRows(name, page), paintRow(name, page, floor), shiftRow(name, page, shifts));
    }
    return rows;
  });
}
