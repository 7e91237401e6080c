import { type ContentFolder, recordingReads } from "../content/folder";
import { type ListName, LISTS } from "../content/lists";
import { isTimeZone } from "../content/time";
import { quote } from "../content/wording";
import { ImportError, ImportProblems } from "./import-error";
import type { Job } from "./job";
import { IMPORT_KINDS } from "./kinds";
import { fileChanges, originFinder, results } from "./plan/changes";
import { type Plan, sheetOf } from "./plan/plan";
import { planExport } from "./plan/plan-export";
import { planList } from "./plan/plan-list";
import { planSchedule } from "./plan/plan-schedule";
import { addPortraits } from "./plan/portraits";
import { previewOf, reportOf } from "./plan/summary";
import { readJson } from "./programme/export-json";
import { readFrab } from "./programme/frab";
import { readSessionize } from "./programme/sessionize";
import { fieldNamed } from "./sheet/chosen-columns";
import { chooseSheets, readGrids } from "./sheet/find-sheets";
import { readTable, reportColumns } from "./sheet/read-table";
import { checkPlannedContent } from "./store/check-plan";
import { openEdition } from "./store/edition";
import type { ImportPlan, ImportRequest } from "./types";
import type { Zone } from "./values/moment";
import { cleanCell } from "./values/text";
import { zoneReadings } from "./values/zone";

const EXPORTS = { pretalx: readFrab, sessionize: readSessionize };

const isExport = (kind: string): kind is keyof typeof EXPORTS => Object.hasOwn(EXPORTS, kind);

function readAskedZone(text: string): Zone {
  const [zone, other] = isTimeZone(text) ? [text] : zoneReadings(text);
  if (zone !== undefined && other === undefined) return zone;
  throw new ImportError(
    `--time-zone ${quote(text)} is not one zone.`,
    "Name one like Europe/Lisbon or UTC+5:30.",
  );
}

function startJob(request: ImportRequest, folder: ContentFolder, problems: ImportProblems): Job {
  const { kind, fileName, bytes, portraits, ...options } = request;
  if (!IMPORT_KINDS.some((each) => each.kind === kind)) {
    throw new ImportError(
      `${quote(kind)} cannot be imported.`,
      `Choose one of ${IMPORT_KINDS.map((each) => each.kind).join(", ")}.`,
    );
  }
  const rules = sheetOf(isExport(kind) ? "schedule" : (kind as ListName));
  const set = Object.entries(options.set ?? {}).map(
    ([field, value]) => [fieldNamed(field, rules, "--set"), cleanCell(value)] as const,
  );
  return {
    edition: openEdition(folder, options.year),
    options: { ...options, set: Object.fromEntries(set.filter(([, value]) => value)) },
    askedZone: options.timeZone === undefined ? undefined : readAskedZone(options.timeZone),
    portraits,
    problems,
  };
}

/** What is learnt of the sheet goes into `result` at once, so that a refusal shows it too. */
function planSheet(request: ImportRequest, job: Job, result: ImportPlan): Plan | undefined {
  const name = request.kind as ListName;
  const { edition, options, problems } = job;
  const context = { rules: sheetOf(name), options, days: edition.read("event").value.days ?? [] };
  result.fields = Object.entries(context.rules.columns).map(([field, { required = false }]) => ({
    name: field,
    required,
  }));
  const grids = readGrids(request, context, problems);
  result.sheets = grids.flatMap((grid) => grid.name ?? []);
  const layouts = chooseSheets(grids, context, LISTS[name].sheetName, problems);
  result.columns = layouts.slice(0, 1).flatMap((layout) => reportColumns(layout, context));
  const table = readTable(layouts, context, problems);
  if (table.rows.length === 0) return undefined;
  return name === "schedule" ? planSchedule(table, job) : planList(name, table, job);
}

async function fillIn(
  result: ImportPlan,
  request: ImportRequest,
  content: ContentFolder,
  problems: ImportProblems,
): Promise<void> {
  const [folder, dependsOn] = recordingReads(content);
  const job = startJob(request, folder, problems);
  const { kind } = request;
  const plan = isExport(kind)
    ? planExport(EXPORTS[kind](readJson(request, problems), job), job)
    : planSheet(request, job, result);
  if (!plan || problems.hasErrors) return;
  if (!plan.people && job.portraits)
    throw new ImportError(
      `There are no portraits in ${quote(kind)}.`,
      "Leave out --photos and --fetch-photos.",
    );
  const photos = plan.people ? await addPortraits(plan.people, job) : [];
  const { steps, changes } = fileChanges(plan.drafts, job);
  if (changes.length > 0)
    await checkPlannedContent(folder, [...photos, ...changes], originFinder(plan.drafts, job), problems);
  if (problems.hasErrors) return;
  result.lists = results(plan.drafts)
    .map((draft) => reportOf(draft, job))
    .filter(
      ({ file }) =>
        file.endsWith(`/${isExport(kind) ? "schedule" : kind}.json`) ||
        changes.some((change) => change.file === file),
    );
  result.preview = previewOf(plan, job);
  result.changes = [...photos, ...changes];
  // A list that is not there yet counts as read: another import may be writing it now.
  for (const name of Object.keys(LISTS)) folder.read(`${job.edition.year}/${name}.json`);
  result.steps = [...photos, ...steps].map((step, at) => (at === 0 ? { ...step, dependsOn } : step));
}

/** Works out what a sheet or an export does to the content folder, and writes nothing. Bad input gives `problems`. */
export async function planImport(request: ImportRequest, folder: ContentFolder): Promise<ImportPlan> {
  const problems = new ImportProblems(request.fileName);
  const result: ImportPlan = {
    sheets: [],
    fields: [],
    columns: [],
    lists: [],
    preview: [],
    questions: [],
    answered: [],
    problems: problems.all,
    changes: [],
    steps: [],
  };
  try {
    await fillIn(result, request, folder, problems);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    problems.refuse(error);
  }
  return result;
}
