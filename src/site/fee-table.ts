import type { Fee } from "../content/lists/fees";
import { type Deadline, readDeadline } from "../content/time";
import { groupByLabel } from "../lib/util/group-by";
import type { Period } from "../lib/time/period";

export interface FeePeriod {
  name?: string;
  deadline?: Deadline;
  /** When this fee period applies. It is undefined if the deadlines do not say. */
  present?: Period;
}

export interface FeeTable {
  periods: FeePeriod[];
  /** A price for each period, or a single one for all of them. */
  rows: { category: string; prices: (string | null)[] }[];
}

const getPeriodEnd = ({ deadline }: FeePeriod): number => deadline?.until ?? Number.MAX_SAFE_INTEGER;

/**
 * Works out when each fee period applies. Each starts when the previous one ends, and a last one without a deadline
 * ends with registration.
 */
function addCurrentSpans(periods: readonly FeePeriod[], closes: number | undefined): FeePeriod[] {
  const ends = periods.flatMap(({ deadline }) => deadline?.until ?? []);
  const hasOpenEnd = ends.length > 0 && ends.length === periods.length - 1;
  return periods.map((period) => {
    if (!period.deadline && !hasOpenEnd) return period;
    const from = ends.filter((end) => end < getPeriodEnd(period)).pop();
    return { ...period, present: { from, until: period.deadline?.until ?? closes } };
  });
}

/** Categories in the order of the file, and periods in the order of time. `closes` is the end of registration. */
export function buildFeeTable(fees: readonly Fee[], zone: string, closes?: number): FeeTable {
  const categories = groupByLabel(fees, ({ category }) => category);
  // A price without a period always applies if it is its category's only price. Otherwise it applies after the
  // other periods.
  const constant = new Set(
    categories.flatMap(({ items }) =>
      items.length === 1 ? items.filter((fee) => !fee.period && !fee.until) : [],
    ),
  );
  const columns = groupByLabel(
    fees.filter((fee) => !constant.has(fee)),
    (fee) => fee.period ?? fee.until,
  )
    .map(({ items }) => ({
      name: items[0]?.period,
      deadline: readDeadline(items.find(({ until }) => until)?.until ?? "", zone),
      fees: new Set(items),
    }))
    .sort((a, b) => getPeriodEnd(a) - getPeriodEnd(b));

  const periods = columns.map(({ name, deadline }) => ({ name, deadline }));
  return {
    periods: periods.length > 0 ? addCurrentSpans(periods, closes) : [{}],
    rows: categories.map(({ label = "", items }) => ({
      category: label,
      prices: items.some((fee) => constant.has(fee))
        ? items.map(({ price }) => price)
        : columns.map((column) => items.find((fee) => column.fees.has(fee))?.price ?? null),
    })),
  };
}
