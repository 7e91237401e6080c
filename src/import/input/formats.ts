import yaml from "js-yaml";
import type { ListName } from "../../content/lists";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { type ImportRequest, isPlainObject, type PlainObject } from "../types";
import { readBibtex } from "./bibtex";
import { readCalendar } from "./calendar";
import { readCsv } from "./csv";
import { readInput, readJson } from "./file";
import type { Grid } from "./grid";
import { recordsToGrid } from "./records";
import { readWorkbook } from "./xlsx";
import { isXmlWorkbook, readXmlWorkbook } from "./xml-workbook";

const SITE = "https://openreview.net";

/** The second version of the API wraps each value of a note's content in an object. */
function readContent(note: unknown): PlainObject {
  const content = Object.entries(isPlainObject(note) && isPlainObject(note.content) ? note.content : {});
  return Object.fromEntries(content.map(([key, part]) => [key, isPlainObject(part) ? part.value : part]));
}

/** An accepted paper has the venue's own id as its "venueid", and any other an id that ends in its state. */
function readNoteDecision(note: PlainObject, { decision, venueid, venue }: PlainObject): unknown {
  const [, state] = /(Rejected|Withdrawn)\w*$/.exec(String(venueid)) ?? [];
  if (state || (venueid && venueid === note.domain)) return state ?? "Accepted";
  const replies = isPlainObject(note.details)
    ? [note.details.replies, note.details.directReplies].flat()
    : [];
  const replied = replies.map((reply) => readContent(reply).decision).find(Boolean);
  return (
    decision ??
    replied ??
    (/\/\w*Submission$/.test(String(venueid)) ? "Under review" : (venue ?? "Not stated"))
  );
}

/** OpenReview's notes as plain records. Any other JSON stays as it is. */
function unwrapOpenReview(json: unknown): unknown {
  const notes: unknown = isPlainObject(json) ? json.notes : json;
  if (
    !Array.isArray(notes) ||
    !notes.some((note) => isPlainObject(note) && note.forum && isPlainObject(note.content))
  )
    return json;
  return notes.filter(isPlainObject).flatMap((note) => {
    const { pdf, venue, venueid, ...content } = readContent(note);
    const file = typeof pdf === "string" ? pdf.replace(/^\//, `${SITE}/`) : undefined;
    const [url, decision] = [
      `${SITE}/forum?id=${String(note.forum)}`,
      readNoteDecision(note, readContent(note)),
    ];
    return note.replyto || note.ddate ? [] : { number: note.number, ...content, url, PDF: file, decision };
  });
}

/** Formats that are not read, by how they start. Read as CSV they would give nonsense. */
const OTHER_FORMATS: readonly [start: RegExp, name: string][] = [
  [/^<(?:\?xml[^>]*>\s*(?:<!--[^>]*>\s*)?<)?schedule\b/, 'frab\'s XML, of which "pretalx" takes the JSON'],
  [/^<(?:[!?]|\w+[ >])/, "a web page or XML"],
  [/^BEGIN:VCARD/i, "a list of contacts (vCard)"],
  [/^TY {2}- /, "a bibliography in RIS, not BibTeX"],
  [/^\\(?:documentclass|begin|section)\b/, "a LaTeX document"],
  [/^\[\[?[\w."-]+\]\]?\s*\n[^]*\w *= |^[\w-]+ = ["[\d]/, "TOML"],
  [/^(?:export |module\.exports|(?:const|var|let) \w+.*=|import .* from )/, "a script"],
  [/^\{.*\}\s*\n\{/, "JSON Lines"],
];

const YAML_START =
  /^(?:---|%YAML|-\s+(?:[&{]|["\w -]+:\s)|(?:-|["\w -]+:(?: .*)?)\s*\n(?:\s+\S|- |["\w -]+:\s))/;

/** The failsafe schema keeps "007" and "9:00" as they are typed. `<<` merges another record into one. */
const AS_TYPED = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [new yaml.Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (key) => key === "<<" })],
});

// js-yaml takes a quoted text whose later lines are not indented, as Jekyll does. The `yaml` package refuses it.
function readYaml(text: string, file: string): unknown {
  const options = { schema: AS_TYPED, json: true, maxTotalMergeKeys: 500_000 };
  try {
    return yaml.loadAll(text, undefined, options);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const place = error.mark ? ` at line ${error.mark.line + 1}` : "";
    throw new ImportError(`${file} is YAML that cannot be read${place}: ${error.reason}.`, "Correct it.");
  }
}

/**
 * Reads YAML, JSON, BibTeX or iCalendar into records, telling them apart by content. It returns undefined for text
 * that should be read as CSV.
 */
async function readRecords(text: string, file: string, days: readonly string[]): Promise<unknown> {
  const start = text
    .slice(0, 20_000)
    .replace(/\r/g, "")
    .replace(/^[ \t]*(?:#(?![\w ]*[,;\t])|%|\/\/).*\n/gm, "")
    .trimStart();
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  if (other)
    throw new ImportError(`${file} is ${other}.`, "Save it as CSV, XLSX, YAML, JSON, BibTeX or iCalendar.");
  if (/^BEGIN:VCALENDAR/i.test(start)) return readCalendar(text, file, days);
  if (/^@\w+\s*[{(]/.test(start) || /\.bib$/i.test(file)) return readBibtex(text, file);
  if (/^(?:\{\s*["}]|\[\s*[{\]["])/.test(start)) return unwrapOpenReview(readJson(text, file));
  const isMarkdown = /\.(?:md|markdown)$/i.test(file) || /^\|? *:?-+:? *\|/m.test(start);
  if (/\.ya?ml$/i.test(file) || (!isMarkdown && YAML_START.test(start))) return readYaml(text, file);
  if (!isMarkdown || start.includes("|")) return undefined;
  throw new ImportError(`${file} is Markdown with no table.`, "Copy the list into a spreadsheet.");
}

/**
 * Reads a file into grids: one for each sheet of a workbook, or a single one for any other file. `score` rates a
 * grid's header, to choose the separator of a CSV file.
 */
export async function readGrids(
  request: ImportRequest,
  days: readonly string[],
  score: (grid: Grid) => number,
  problems: Findings,
): Promise<Grid[]> {
  const input = readInput(request, problems);
  if (input.form === "zip") return readWorkbook(input.bytes, problems.file);
  if (isXmlWorkbook(input.text)) return readXmlWorkbook(input.text);
  const records = await readRecords(input.text, problems.file, days);
  return [
    records === undefined
      ? readCsv(input.text, score)
      : recordsToGrid(records, request.kind as ListName, problems.file),
  ];
}
