import path from "node:path";
import { groupBy } from "../lib/group-by";
import type { CheckResult } from "./check";
import type { Place, Problem, StandIn } from "./problem";
import { count, displayPath, quote } from "./wording";

/** A warning that a whole list repeats would bury the errors. */
const MOST_REPEATS = 3;

const where = ({ file, line, column }: Place, dir: string): string =>
  [displayPath(dir, file), line, column].filter((part) => part !== undefined).join(":");

/** Warnings first, so that the errors are what stays on the screen. */
export function formatProblems(problems: readonly Problem[], dir: string): string {
  const format = (problem: Problem): string =>
    `${where(problem, dir)}  ${problem.severity}  ${problem.message}\n  ${problem.fix}`;
  const bySeverity = groupBy(problems, ({ severity }) => severity);
  const repeats = groupBy(bySeverity.get("warning") ?? [], ({ file, message }) => `${file}\n${message}`);
  const warnings = [...repeats.values()].flatMap((group) =>
    group.length > MOST_REPEATS
      ? group
          .slice(0, 1)
          .map((first) => `${format(first)} It comes ${count(group.length, "time")} in this file.`)
      : group.map(format),
  );
  return [...warnings, ...(bySeverity.get("error") ?? []).map(format)].join("\n\n");
}

const STAND_INS: Record<StandIn["kind"], readonly [one: string, many: string]> = {
  entry: ['entry marked "sample"', 'entries marked "sample"'],
  image: ["sample image", "sample images"],
  link: ["link to example.org", "links to example.org"],
};

function checklist({ standIns, lacksAddress, content }: CheckResult, dir: string): string {
  const homeOf = ({ kind, file }: StandIn): string => (kind === "image" ? path.posix.dirname(file) : file);
  const items = [...groupBy(standIns, (standIn) => `${standIn.kind} ${homeOf(standIn)}`).values()].flatMap(
    (group) =>
      group.slice(0, 1).map((first) => {
        const names = [...new Set(group.map(({ name }) => name).filter(Boolean))];
        const shown = names.slice(0, 3).map(quote).join(", ") + (names.length > 3 ? ", …" : "");
        const place = first.kind === "image" ? `${displayPath(dir, homeOf(first))}/` : where(first, dir);
        return `${place}  ${count(group.length, ...STAND_INS[first.kind])}${shown && `: ${shown}`}`;
      }),
  );
  if (lacksAddress) {
    items.push(
      `${displayPath(dir, "site.json")}  The site has no address, so it gets no canonical links, sitemap or share cards. Add "url" here, or set SITE_URL.`,
    );
  }
  if (!items.length)
    return `Launch checklist: ${content ? "nothing is left to replace" : "mend the errors first"}.`;
  return ["Launch checklist:", ...items.map((item) => `  [ ] ${item}`)].join("\n");
}

/** The problems, their count and the launch checklist. */
export function formatReport(result: CheckResult, dir: string): string {
  const errors = result.problems.filter(({ severity }) => severity === "error").length;
  const summary = `${displayPath(dir)}: ${count(errors, "error")}, ${count(result.problems.length - errors, "warning")}.`;
  return [formatProblems(result.problems, dir), summary, checklist(result, dir)].filter(Boolean).join("\n\n");
}

export function formatJson({ problems, standIns, lacksAddress = false }: CheckResult): string {
  const withFixes = problems.map(({ message, fix, ...place }) => ({
    ...place,
    message: `${message} ${fix}`,
  }));
  return JSON.stringify({ problems: withFixes, standIns, lacksAddress }, undefined, 2);
}

const escapeAll = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

/** GitHub's workflow commands, which put each problem on its line of a pull request. */
export function formatAnnotations(problems: readonly Problem[], dir: string, repository: string): string {
  return problems
    .map(({ severity, file, line, column, message, fix }) => {
      const inRepository = path.relative(repository, path.resolve(dir, file)).replaceAll(path.sep, "/");
      const position = line === undefined ? "" : `,line=${line},col=${column ?? 1}`;
      const text = escapeAll(`${message}\n${fix}`, /[%\r\n]/g);
      return `::${severity} file=${escapeAll(inRepository, /[%\r\n:,]/g)}${position}::${text}`;
    })
    .join("\n");
}
