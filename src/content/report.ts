import { relative, resolve } from "pathe";
import { groupBy } from "../lib/util/group-by";
import type { CheckResult } from "./check";
import type { ContentFolder } from "./folder";
import { listLaunchGaps } from "./launch";
import type { SourceLocation, Problem, Placeholder } from "./problem";
import { getFolder } from "./read/file-names";
import { count, joinWords, quote } from "./wording";

/**
 * A problem that repeats more often than this is printed once, with a count. The second limit is for problems that
 * have the same code but different values.
 */
const MOST_REPEATS = 3;
const MOST_ALIKE = 20;

const joinPath = (dir: string, file: string): string => (file ? `${dir}/${file}` : dir);

const formatLocation = ({ file, line, column }: SourceLocation, dir: string): string =>
  [joinPath(dir, file), line, column].filter((part) => part !== undefined).join(":");

/** What two problems share when they are one mistake, made in different entries. */
const getKind = ({ severity, file, field = "", code }: Problem): string =>
  [severity, file, field.replace(/\d+/g, ""), code].join("\n");

/** Collapses each problem that repeats many times into one, with its count and the next few lines. */
function collapseRepeats(problems: readonly Problem[]): Problem[] {
  const said = new Map<Problem, Problem | undefined>();
  for (const group of groupBy(problems, getKind).values()) {
    const [first, ...others] = group;
    const isSame = others.every(({ message }) => message === first?.message);
    if (!first || group.length <= (isSame ? MOST_REPEATS : MOST_ALIKE)) continue;
    const lines = [
      ...new Set(others.flatMap(({ line }) => (line && line !== first.line ? String(line) : []))),
    ];
    const next = lines.length > 1 ? `, next on lines ${joinWords(lines.slice(0, MOST_REPEATS))}` : "";
    const fix = `${first.fix} ${isSame ? "It" : "This kind of mistake"} comes ${count(group.length, "time")} in this file${next}.`;
    said.set(first, { ...first, fix });
    for (const other of others) said.set(other, undefined);
  }
  return problems.flatMap((problem) => (said.has(problem) ? (said.get(problem) ?? []) : problem));
}

/** Warnings first, so that the errors are what stays on the screen. `dir` is the content folder's name. */
export function formatProblems(problems: readonly Problem[], dir: string): string {
  const bySeverity = groupBy(collapseRepeats(problems), ({ severity }) => severity);
  return [...(bySeverity.get("warning") ?? []), ...(bySeverity.get("error") ?? [])]
    .map(
      (problem) =>
        `${formatLocation(problem, dir)}  ${problem.severity}  ${problem.message}\n  ${problem.fix}`,
    )
    .join("\n\n");
}

/** A task that cannot be done until these problems are fixed. Its message is for a terminal; the editor words them itself. */
export class ProblemsError extends Error {
  constructor(
    readonly heading: string,
    readonly problems: readonly Problem[],
    readonly folder: ContentFolder,
  ) {
    super(`${formatProblems(problems, folder.name)}\n\n${heading}`);
  }
}

const PLACEHOLDER_NAMES: Record<Placeholder["kind"], readonly [one: string, many: string]> = {
  entry: ['entry marked "sample"', 'entries marked "sample"'],
  image: ["sample image", "sample images"],
  link: ["link to example.org", "links to example.org"],
};

function formatChecklist({ standIns, lacksAddress, content }: CheckResult, dir: string): string {
  const getGroup = ({ kind, file }: Placeholder): string => (kind === "image" ? getFolder(file) : file);
  const items = [...groupBy(standIns, (standIn) => `${standIn.kind} ${getGroup(standIn)}`).values()].flatMap(
    (group) =>
      group.slice(0, 1).map((first) => {
        const names = [...new Set(group.map(({ name }) => name).filter(Boolean))];
        const shown = names.slice(0, 3).map(quote).join(", ") + (names.length > 3 ? ", …" : "");
        const place =
          first.kind === "image" ? `${joinPath(dir, getGroup(first))}/` : formatLocation(first, dir);
        return `${place}  ${count(group.length, ...PLACEHOLDER_NAMES[first.kind])}${shown && `: ${shown}`}`;
      }),
  );
  for (const { file, message, fix } of content ? listLaunchGaps(content) : [])
    items.push(`${joinPath(dir, file)}  ${message} ${fix}`);
  if (lacksAddress) {
    items.push(
      `${joinPath(dir, "site.json")}  The site has no address, so it gets no canonical links, sitemap or share cards. Add "url" here, or set SITE_URL.`,
    );
  }
  if (!items.length)
    return `Launch checklist: ${content ? "nothing is left to replace" : "fix the errors first"}.`;
  return ["Launch checklist:", ...items.map((item) => `  [ ] ${item}`)].join("\n");
}

/** The problems, their count and the launch checklist. */
export function formatReport(result: CheckResult, dir: string): string {
  const errors = result.problems.filter(({ severity }) => severity === "error").length;
  const summary = `${dir}: ${count(errors, "error")}, ${count(result.problems.length - errors, "warning")}.`;
  return [formatProblems(result.problems, dir), summary, formatChecklist(result, dir)]
    .filter(Boolean)
    .join("\n\n");
}

export function formatJson({ problems, standIns, lacksAddress = false, content }: CheckResult): string {
  const withFixes = problems.map(({ severity, file, line, column, field, code, message, fix }) => ({
    ...{ severity, file, line, column, field, code },
    message: `${message} ${fix}`,
  }));
  const lacks = (content ? listLaunchGaps(content) : []).map(({ file, field, message, fix }) => ({
    file,
    field,
    text: `${message} ${fix}`,
  }));
  return JSON.stringify({ problems: withFixes, standIns, lacksAddress, lacks }, undefined, 2);
}

const escapeAll = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

/** GitHub's workflow commands, which put each problem on its line of a pull request. */
export function formatAnnotations(problems: readonly Problem[], dir: string, repository: string): string {
  return collapseRepeats(problems)
    .map(({ severity, file, line, column, message, fix }) => {
      const inRepository = relative(repository, resolve(dir, file));
      const position = line === undefined ? "" : `,line=${line},col=${column ?? 1}`;
      const text = escapeAll(`${message}\n${fix}`, /[%\r\n]/g);
      return `::${severity} file=${escapeAll(inRepository, /[%\r\n:,]/g)}${position}::${text}`;
    })
    .join("\n");
}
