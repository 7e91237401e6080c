export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export async function repeat<T>(runs: number, measure: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runs) results.push(await measure());
  return results;
}

/**
 * Measures two things alternately, swapping their order in each run, so that changes in the machine's load affect
 * both equally.
 */
export async function runAlternately<T>(
  runs: number,
  one: () => Promise<T>,
  other: () => Promise<T>,
): Promise<[T[], T[]]> {
  const results: [T[], T[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    for (const side of run % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
      results[side].push(await (side === 0 ? one : other)());
    }
  }
  return results;
}

export async function measureSeconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export type Unit = "score" | "ratio" | "shift" | "bytes" | "ms" | "files";

/** One line of the benchmark's table. */
export interface Row {
  measure: string;
  /** The page or the content that was measured. */
  subject: string;
  unit: Unit;
  /** The target is a minimum for a score, and a maximum for any other value. */
  target: number;
  /** Absent where the content has nothing to measure. */
  value?: number;
  note?: string;
  /** The readings behind the value. They go into the JSON only. */
  readings?: unknown;
}

export type Verdict = "met" | "missed" | "not measured";

/** The verdict is on the value as it was measured, not as it is rounded for the table. */
export function getVerdict({ value, unit, target }: Row): Verdict {
  if (value === undefined) return "not measured";
  return (unit === "score" ? value >= target : value <= target) ? "met" : "missed";
}

export const FORMATS: Record<Unit, (value: number) => string> = {
  score: String,
  ratio: (value) => `${value.toFixed(2)}×`,
  shift: (value) => value.toFixed(4),
  bytes: (value) => `${(value / 1000).toFixed(1)} kB`,
  ms: (value) => `${Math.round(value)} ms`,
  files: String,
};

function toCells(row: Row): string[] {
  const format = FORMATS[row.unit];
  const target = `${row.unit === "score" ? "≥" : "≤"} ${format(row.target)}`;
  const value = row.value === undefined ? "" : format(row.value);
  return [row.measure, row.subject, value, target, getVerdict(row), row.note ?? ""];
}

/** The rows as a table, those of one measure together, and a line that sums them up. */
export function table(rows: readonly Row[]): string {
  const measures = [...new Set(rows.map(({ measure }) => measure))];
  const grouped = measures.flatMap((measure) => rows.filter((row) => row.measure === measure));
  const lines = [["Measure", "Of", "Result", "Target", "Verdict", "Note"], ...grouped.map(toCells)];
  const getColumnWidth = (column: number): number =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
  const text = lines.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(getColumnWidth(column)))
      .join("  ")
      .trimEnd(),
  );
  const counts = (["met", "missed", "not measured"] as const).map(
    (kind) => `${rows.filter((row) => getVerdict(row) === kind).length} ${kind}`,
  );
  return `${text.join("\n")}\n\n${counts.join(", ")}.`;
}
