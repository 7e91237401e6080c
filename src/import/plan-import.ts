import type { ContentStore } from "../changes/store";
import { type ListName, LISTS } from "../content/lists";
import { joinWords, quote } from "../content/wording";
import { mergeEdits } from "../changes/edits";
import { unanswered } from "../changes/questions";
import { applyRemedy, ASK_ABOUT_EACH, Findings } from "./findings";
import { ImportError } from "./import-error";
import { readGrids } from "./input/formats";
import type { Grid } from "./input/grid";
import { type Job, openEdition, type StoredEdition } from "./job";
import { getSheetRules, IMPORT_KINDS, isProgrammeKind } from "./lists";
import { checkPlan, type Plan } from "./plan/plan";
import { EXPORT_RULES, planExport } from "./plan/plan-export";
import { planSchedule } from "./plan/plan-schedule";
import { addPortraits } from "./plan/portraits";
import { applyFixes, buildShownRows, hasFixes } from "./plan/fixes";
import { buildPreview, buildListReports, describeRowResults } from "./plan/summary";
import { readExport } from "./programme/programme";
import { readFrab } from "./programme/frab";
import { readSessionize } from "./programme/sessionize";
import { findFieldByName, rememberChoices } from "./sheet/map-columns";
import { findHeader } from "./sheet/find-header";
import { chooseSheets } from "./sheet/find-sheets";
import { leaveOutHidden } from "./sheet/hidden";
import { layOut } from "./sheet/layout";
import { reportColumns } from "./sheet/left-out";
import { readTable } from "./sheet/table";
import { ImportMemory, readSavedTexts } from "./memory";
import type { ColumnChoice, ImportPlan, ImportRequest, Question } from "./types";
import type { Zone } from "./values/moment";
import { cleanCell } from "../content/export/columns";
import { findNamedZones, offsetOn, listZoneReadings } from "./values/zone";
import type { ListEntry } from "./lists/types";
import { getMergeOptions, mergeList } from "./merge/merge";
import { findEdits } from "./rows/download";
import { readListRows } from "./rows/list-rows";
import type { Table } from "./sheet/types";
import { changeIds, followFormerIds, keepReferencedEntries } from "./plan/references";

/** Plans the import of a sheet into any list but the schedule. */
function planList(name: ListName, table: Table, job: Job): Plan {
  const existing = job.edition.read(name).value as ListEntry[];
  // A sheet that lacks a required column can still add details to the entries that are there.
  const [missing] = table.missing.values();
  if (missing && (existing.length === 0 || job.options.replace)) throw missing;
  const edits = findEdits(table, name, job);
  const read = readListRows(edits.table, name, job);
  const withheld = read.withheld.map((row) => ({ ...row, entry: edits.findEntry(row.origin) }));
  const withheldOrigins = new Set(withheld.map(({ origin }) => origin));
  const published = edits.complete(read.rows, {}).filter(({ origin }) => !withheldOrigins.has(origin));
  const rows = followFormerIds(published, existing);
  const list = mergeList(
    existing,
    rows,
    { ...getMergeOptions(name, job), onlyUpdates: Boolean(missing), withheld },
    job,
  );
  if (missing && (list.added.length > 0 || rows.length + list.withdrawn.size === 0)) throw missing;
  job.lists.set(name, list);
  keepReferencedEntries(name, job);
  changeIds(name, job);
  const hasPortraits = Object.values(getSheetRules(name).columns).some(({ holds }) => holds === "portrait");
  return { name, people: hasPortraits ? list : undefined };
}

const EXPORTS = { pretalx: readFrab, sessionize: readSessionize };

const isExport = (kind: string): kind is keyof typeof EXPORTS => Object.hasOwn(EXPORTS, kind);

/**
 * Reads the time zone that the user gave. If the name is ambiguous, like "BST", it takes the zone that agrees with the
 * edition's.
 */
function readAskedZone(text: string, edition: StoredEdition): Zone {
  const named = findNamedZones(text);
  const { timeZone, days: [day = `${edition.year}-07-01`] = [] } = edition.read("event").value;
  const isLocal = (zone: string): boolean =>
    timeZone !== undefined && offsetOn(day, zone) === offsetOn(day, timeZone);
  const zone = named.length > 1 ? named.find(isLocal) : (named[0] ?? listZoneReadings(text)[0]);
  if (zone !== undefined) return zone;
  if (named.length > 1)
    throw new ImportError(
      `The time zone ${quote(text)} could be ${joinWords(named, "or")}.`,
      "Name one of them.",
      {
        timeZone: named[0],
      },
    );
  throw new ImportError(`${quote(text)} is not one time zone.`, "Name one like Europe/Lisbon or UTC+5:30.");
}

function startJob(
  request: ImportRequest,
  edition: StoredEdition,
  memory: ImportMemory,
  problems: Findings,
): Job {
  const { kind, fileName, bytes, portraits, showsRows, ...options } = request;
  if (!IMPORT_KINDS.some((each) => each.kind === kind)) {
    throw new ImportError(
      `${quote(kind)} cannot be imported.`,
      `Choose one of ${IMPORT_KINDS.map((each) => each.kind).join(", ")}.`,
    );
  }
  const rules = isExport(kind) ? EXPORT_RULES : getSheetRules(kind as ListName);
  if (options.cancelMissing && (!isProgrammeKind(kind) || options.replace)) {
    throw new ImportError(
      "Only a programme's missing talks can be cancelled, and they cannot be both cancelled and removed.",
      "Choose one of the two, or neither.",
    );
  }
  const set = Object.entries(options.set ?? {}).map(
    ([field, value]) => [findFieldByName(field, rules), cleanCell(value)] as const,
  );
  return {
    edition,
    options: { ...options, set: Object.fromEntries(set.filter(([, value]) => value)) },
    askedZone: options.timeZone === undefined ? undefined : readAskedZone(options.timeZone, edition),
    portraits,
    memory,
    lists: new Map(),
    problems,
  };
}

/**
 * Plans the import of a sheet. Its sheets and columns go into `result` at once, so that they are shown even if the
 * import then fails.
 */
async function planSheet(
  request: ImportRequest,
  choices: readonly ColumnChoice[],
  job: Job,
  result: ImportPlan,
): Promise<Plan | undefined> {
  const name = request.kind as ListName;
  const { edition, options, memory, problems } = job;
  const rules = getSheetRules(name);
  const context = { rules, options, memory };
  result.fields = Object.entries(rules.columns).map(([field, { required = false }]) => ({
    name: field,
    required,
  }));
  const score = (grid: Grid): number => findHeader(grid, rules, { columns: options.columns }).score;
  const grids = await readGrids(request, edition.read("event").value.days ?? [], score, problems);
  result.sheets = grids.flatMap((grid) => grid.name ?? []);
  // Sheets are chosen by their visible cells. Only the chosen sheets then raise questions about hidden cells.
  const originals = new Map(grids.map((grid) => [leaveOutHidden(grid, context, new Findings("")), grid]));
  const layouts = chooseSheets([...originals.keys()], context, LISTS[name].sheetName, problems).map((grid) =>
    layOut(leaveOutHidden(originals.get(grid) ?? grid, context, problems), context, problems),
  );
  if (layouts[0]) rememberChoices(layouts[0], choices, { kind: name, rules, memory, problems });
  result.columns = reportColumns(layouts, rules, problems);
  const table = readTable(layouts, context, problems);
  if (table.rows.length === 0 && problems.hasErrors) return undefined;
  job.isDownload = table.isOwn;
  // Keying every cell is slow in a large sheet, so it is done only if the cells are shown or may have a fix.
  if (request.showsRows || hasFixes(name, job)) job.cellsByRow = applyFixes(table, rules, name, job);
  return rules.isTimetable ? planSchedule(table, job) : planList(name, table, job);
}

/**
 * Reads the file, and reads it again as long as answers change how it is read. An answer may choose an option, such
 * as a column, or may be to a shared question, whose id is only known once the whole file has been read.
 */
async function planWithAnswers(
  request: ImportRequest,
  edition: StoredEdition,
  result: ImportPlan,
): Promise<[Job, Plan?]> {
  const saved = readSavedTexts(edition);
  const answers = { given: request.answers, saved, shared: new Map<string, string>() };
  /** The questions that were answered in an earlier round. They no longer come up, but are still reported. */
  const applied = new Map<string, Question | undefined>();
  const answersToSave = new Map<string, string | undefined>();
  for (let asked = request; ;) {
    const problems = new Findings(request.fileName, request.kind, answers);
    const job = startJob(asked, edition, new ImportMemory(saved, request.kind), problems);
    const { kind } = asked;
    const read = async (): Promise<Plan | undefined> =>
      isExport(kind)
        ? planExport(EXPORTS[kind](readExport(asked, problems), job), job)
        : planSheet(asked, request.columns ?? [], job, result);
    const plan = await read().catch((error: unknown) => problems.record(error));

    const chosen = [...problems.chosen].filter(([id]) => !applied.has(id));
    for (const [id] of chosen) {
      applied.set(id, problems.questions.get(id));
      answersToSave.set(id, problems.answersToSave.get(id));
    }
    asked = { ...asked, ...chosen.map(([, options]) => options).reduce(applyRemedy, asked) };
    if (chosen.length > 0) continue;

    const shared = problems.finishSharedQuestions().filter(({ question }) => question.answer);
    for (const { question, members } of shared) {
      applied.set(question.id, question);
      for (const id of members) answers.shared.set(id, question.answer ?? "");
    }
    if (shared.length > 0) continue;

    for (const [id, answer] of answers.shared)
      if (answer !== ASK_ABOUT_EACH && !request.answers?.[id]) problems.questions.delete(id);
    for (const [id, question] of applied) if (question) problems.questions.set(id, question);
    for (const [id, answer] of [...answersToSave, ...problems.answersToSave]) job.memory.set(id, answer);
    return [job, plan];
  }
}

/**
 * Copies the questions into the result. An unanswered question that assumes nothing is an error, and so is an invalid
 * answer.
 */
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
        fix: { to: `choose ${joinWords(words, "or")}`, use: "answer", value: `${id}=OPTION` },
        question: id,
      });
  }
  for (const id of Object.keys(options.answers ?? {}).filter((each) => !problems.questions.has(each)))
    problems.note(`The answer to ${id} is not needed: the file raises no such question now.`);
}

async function fillInPlan(result: ImportPlan, request: ImportRequest, store: ContentStore): Promise<void> {
  const [job, plan] = await planWithAnswers(request, await openEdition(store, request.year), result);
  const { edition, problems } = job;
  result.problems = problems.problems;
  reportQuestions(job, result);
  if (request.showsRows && job.cellsByRow)
    result.rows = buildShownRows(job.cellsByRow, plan ? describeRowResults(plan, job) : new Map(), job);
  if (!plan || problems.hasErrors) return;
  if (!plan.people && job.portraits)
    throw new ImportError(`There are no portraits in ${quote(request.kind)}.`, "Import it without photos.");
  const photos = plan.people ? await addPortraits(plan.people, job) : [];
  const content = await checkPlan(plan, photos, job);
  if (problems.hasErrors) return;
  for (const list of job.lists.values()) list.remember?.();
  const memoryEdit = job.memory.toEdit(edition.year);
  result.lists = buildListReports(plan, content.changes, job);
  result.preview = buildPreview(plan, job);
  result.changes = [...content.changes, ...(await mergeEdits(store, [memoryEdit], unanswered))];
  result.edits = result.changes.length > 0 ? [...content.edits, memoryEdit] : [];
}

/** Works out what a file does to the content folder, and writes nothing. Bad input gives `problems`. */
export async function planImport(request: ImportRequest, store: ContentStore): Promise<ImportPlan> {
  const empty = { sheets: [], fields: [], columns: [], lists: [], preview: [], rows: [] };
  const result: ImportPlan = { ...empty, questions: [], answered: [], problems: [], changes: [], edits: [] };
  await fillInPlan(result, request, store).catch((error: unknown) => {
    const last = new Findings(request.fileName);
    last.record(error);
    result.problems.push(...last.problems);
  });
  return result;
}
