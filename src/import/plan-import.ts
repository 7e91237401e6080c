import type { ContentStore } from "../changes/store";
import { type ListName, LISTS } from "../content/lists";
import { joinWords, quote } from "../content/wording";
import { Findings } from "./findings";
import { applyRemedy } from "./flags";
import { ImportError } from "./import-error";
import { readGrids } from "./input/formats";
import type { Grid } from "./input/grid";
import type { Job } from "./job";
import { IMPORT_KINDS, isProgrammeKind, getSheetRules } from "./lists";
import { checkDrafts, results } from "./plan/changes";
import type { Draft, Plan } from "./plan/plan";
import { EXPORT_RULES, planExport } from "./plan/plan-export";
import { planList } from "./plan/plan-list";
import { planSchedule } from "./plan/plan-schedule";
import { addPortraits } from "./plan/portraits";
import { buildPreview, buildListReport } from "./plan/summary";
import { readExport } from "./programme/export-json";
import { readFrab } from "./programme/frab";
import { readSessionize } from "./programme/sessionize";
import { fieldNamed } from "./sheet/map-columns";
import { findHeader } from "./sheet/find-header";
import { chooseSheets } from "./sheet/find-sheets";
import { leaveOutHidden } from "./sheet/hidden";
import { layOut } from "./sheet/layout";
import { reportColumns } from "./sheet/left-out";
import { readTable } from "./sheet/table";
import { keepAnswers, keptAnswers } from "./store/answers";
import { openEdition, type StoredEdition } from "./store/edition";
import type { ImportPlan, ImportRequest, Question } from "./types";
import type { Zone } from "./values/moment";
import { cleanCell } from "./values/text";
import { findNamedZones, offsetOn, zoneReadings } from "./values/zone";

const EXPORTS = { pretalx: readFrab, sessionize: readSessionize };

const isExport = (kind: string): kind is keyof typeof EXPORTS => Object.hasOwn(EXPORTS, kind);

/** Where a name has several meanings, as "BST" has, the one whose clocks agree with the edition's is meant. */
function readAskedZone(text: string, edition: StoredEdition): Zone {
  const named = findNamedZones(text);
  const { timeZone, days: [day = `${edition.year}-07-01`] = [] } = edition.read("event").value;
  const isLocal = (zone: string): boolean =>
    timeZone !== undefined && offsetOn(day, zone) === offsetOn(day, timeZone);
  const zone = named.length > 1 ? named.find(isLocal) : (named[0] ?? zoneReadings(text)[0]);
  if (zone !== undefined) return zone;
  if (named.length > 1)
    throw new ImportError(
      `--time-zone ${quote(text)} could be ${joinWords(named, "or")}.`,
      "Name one, like",
      {
        timeZone: named[0],
      },
    );
  throw new ImportError(
    `--time-zone ${quote(text)} is not one zone.`,
    "Name one like Europe/Lisbon or UTC+5:30.",
  );
}

function startJob(request: ImportRequest, edition: StoredEdition, problems: Findings): Job {
  const { kind, fileName, bytes, portraits, ...options } = request;
  if (!IMPORT_KINDS.some((each) => each.kind === kind)) {
    throw new ImportError(
      `${quote(kind)} cannot be imported.`,
      `Choose one of ${IMPORT_KINDS.map((each) => each.kind).join(", ")}.`,
    );
  }
  const rules = isExport(kind) ? EXPORT_RULES : getSheetRules(kind as ListName);
  if (options.cancelMissing && (!isProgrammeKind(kind) || options.replace)) {
    throw new ImportError(
      "--cancel-missing is for a programme, and keeps the talks that --replace would remove.",
      "Leave it out, or use it alone.",
    );
  }
  const set = Object.entries(options.set ?? {}).map(
    ([field, value]) => [fieldNamed(field, rules, "--set"), cleanCell(value)] as const,
  );
  return {
    edition,
    options: { ...options, set: Object.fromEntries(set.filter(([, value]) => value)) },
    askedZone: options.timeZone === undefined ? undefined : readAskedZone(options.timeZone, edition),
    portraits,
    problems,
  };
}

/** What is learnt of the sheet goes into `result` at once, so that a refusal shows it too. */
async function planSheet(request: ImportRequest, job: Job, result: ImportPlan): Promise<Plan | undefined> {
  const name = request.kind as ListName;
  const { edition, options, problems } = job;
  const rules = getSheetRules(name);
  const context = { rules, options };
  result.fields = Object.entries(rules.columns).map(([field, { required = false }]) => ({
    name: field,
    required,
  }));
  const score = (grid: Grid): number => findHeader(grid, rules, { columns: options.columns }).score;
  const grids = await readGrids(request, edition.read("event").value.days ?? [], score, problems);
  result.sheets = grids.flatMap((grid) => grid.name ?? []);
  // Sheets are chosen by what they show, and only the chosen ones raise questions about what they hide.
  const originals = new Map(grids.map((grid) => [leaveOutHidden(grid, context, new Findings("")), grid]));
  const layouts = chooseSheets([...originals.keys()], context, LISTS[name].sheetName, problems).map((grid) =>
    layOut(leaveOutHidden(originals.get(grid) ?? grid, context, problems), context, problems),
  );
  result.columns = reportColumns(layouts, rules, problems);
  const table = readTable(layouts, context, problems);
  if (table.rows.length === 0 && problems.hasErrors) return undefined;
  const own = { ...job, keepsStandIns: table.isOwn };
  return rules.isTimetable ? planSchedule(table, own) : planList(name, table, own);
}

/** Reads the file, and reads it again whenever an answer has chosen other options, such as a column. */
async function planWithAnswers(
  request: ImportRequest,
  edition: StoredEdition,
  result: ImportPlan,
): Promise<[Job, Plan?]> {
  const answers = { ...keptAnswers(edition), ...request.answers };
  const applied = new Map<string, Question | undefined>();
  for (let asked = request; ;) {
    const problems = new Findings(request.fileName, request.kind, answers);
    const job = startJob(asked, edition, problems);
    const { kind } = asked;
    const read = async (): Promise<Plan | undefined> =>
      isExport(kind)
        ? planExport(EXPORTS[kind](readExport(asked, problems), job), job)
        : planSheet(asked, job, result);
    const plan = await read().catch((error: unknown) => problems.record(error));
    const fresh = [...problems.chosen].filter(([id]) => !applied.has(id));
    for (const [id] of fresh) applied.set(id, problems.questions.get(id));
    asked = { ...asked, ...fresh.map(([, options]) => options).reduce(applyRemedy, asked) };
    if (fresh.length > 0) continue;
    for (const [id, question] of applied) if (question) problems.questions.set(id, question);
    return [job, plan];
  }
}

/** Puts the questions into the result. One that waits is an error, and so is an answer that is no option. */
function reportQuestions({ problems, options }: Job, result: ImportPlan): void {
  const all = [...problems.questions.values()];
  result.questions = all.filter(({ answer }) => !answer);
  result.answered = all.filter(({ answer }) => answer);
  const named = new Set(problems.problems.map(({ question }) => question));
  for (const { id, text, options: words, assumed } of result.questions) {
    const given = options.answers?.[id];
    if (given !== undefined)
      problems.refuse({
        message: `${quote(given)} is no answer to ${id}.`,
        fix: `Choose ${joinWords(words, "or")}.`,
      });
    else if ((!assumed || options.strict) && !named.has(id))
      problems.refuse({
        message: text,
        fix: `Answer with --answer ${id}=OPTION: ${joinWords(words, "or")}.`,
        question: id,
      });
  }
  for (const id of Object.keys(options.answers ?? {}).filter((each) => !problems.questions.has(each)))
    problems.note(`The answer to ${id} is not needed: the file raises no such question now.`);
}

async function fillIn(result: ImportPlan, request: ImportRequest, store: ContentStore): Promise<void> {
  const [job, plan] = await planWithAnswers(request, await openEdition(store, request.year), result);
  const { edition, problems } = job;
  result.problems = problems.problems;
  reportQuestions(job, result);
  if (!plan || problems.hasErrors) return;
  if (!plan.people && job.portraits)
    throw new ImportError(
      `There are no portraits in ${quote(request.kind)}.`,
      "Leave out --photos and --fetch-photos.",
    );
  const photos = plan.people ? await addPortraits(plan.people, job) : [];
  const { edits, changes } = await checkDrafts(
    plan.drafts,
    [...photos, keepAnswers(result.answered, edition)],
    job,
  );
  if (problems.hasErrors) return;
  const isShown = ({ kind }: Draft): boolean =>
    kind === plan.name || changes.some(({ file }) => file === edition.read(kind).file);
  result.lists = results(plan.drafts)
    .filter(isShown)
    .map((draft) => buildListReport(draft, job));
  result.preview = buildPreview(plan, job);
  result.changes = changes;
  result.edits = changes.length > 0 ? edits : [];
}

/** Works out what a file does to the content folder, and writes nothing. Bad input gives `problems`. */
export async function planImport(request: ImportRequest, store: ContentStore): Promise<ImportPlan> {
  const empty = { sheets: [], fields: [], columns: [], lists: [], preview: [] };
  const result: ImportPlan = { ...empty, questions: [], answered: [], problems: [], changes: [], edits: [] };
  await fillIn(result, request, store).catch((error: unknown) => {
    const last = new Findings(request.fileName);
    last.record(error);
    result.problems.push(...last.problems);
  });
  return result;
}
