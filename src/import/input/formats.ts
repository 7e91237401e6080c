import type { ListName } from "../../content/lists";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { type ImportRequest, isPlainObject, type PlainObject } from "../types";
import { readBibtex } from "./bibtex";
import { readCalendar } from "./calendar";
import { readCsv } from "./csv";
import { isBulletList, isHtml, readDocument } from "./document";
import { readInput, readJson } from "./file";
import { type Grid, HEADER_REACH } from "./grid";
import { recordsToGrid } from "./records";
import { readWorkbook } from "./xlsx";
import { readYaml } from "./yaml";
import { isXmlWorkbook, readXmlWorkbook } from "./xml-workbook";

const SITE = "https://openreview.net";

/** Reads the fields of an OpenReview note (a submission or a reply). API v2 wraps each one as `{ "value": … }`. */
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
  [/^<(?:[!?]|\w+[ >])/, "XML"],
  [/^BEGIN:VCARD/i, "a list of contacts (vCard)"],
  [/^TY {2}- /, "a bibliography in RIS, not BibTeX"],
  [/^\\(?:documentclass|begin|section)\b/, "a LaTeX document"],
  [/^\[\[?[\w."-]+\]\]?\s*\n[^]*\w *= |^[\w-]+ = ["[\d]/, "TOML"],
  [/^(?:export |module\.exports|(?:const|var|let) \w+.*=|import .* from )/, "a script"],
  [/^\{.*\}\s*\n\{/, "JSON Lines"],
];

const YAML_START =
  /^(?:---|%YAML|-\s+(?:[&{]|["\w -]+:\s)|(?:-|["\w -]+:(?: .*)?)\s*\n(?:\s+\S|- |["\w -]+:\s))/;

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
  return /\.ya?ml$/i.test(file) || (!isMarkdown && YAML_START.test(start)) ? readYaml(text, file) : undefined;
}

/** The name under which pasted text is imported. */
export const PASTED = "The pasted text";

/** Whether a text is laid out for readers, with headings, bullets or HTML. */
function isDocument(text: string, file: string): boolean {
  const start = text.slice(0, 20_000).trimStart();
  if (/\.(?:ya?ml|bib|json)$/i.test(file)) return false;
  const isMarkdown =
    /\.(?:md|markdown)$/i.test(file) ||
    (file === PASTED && /^(?:#{1,6} |<table|\|? *:?-+:? *\|)/m.test(start));
  return isHtml(start) || isBulletList(start) || (isMarkdown && !start.startsWith("```"));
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
  const [{ text }, { file }, name] = [input, problems, request.kind as ListName];
  if (isDocument(text, file)) return [readDocument(text, name, problems)];
  const records = await readRecords(text, file, days);
  if (records !== undefined) return [recordsToGrid(records, name, file)];
  // Pasted cells are separated by tabs. Without those or a header, a comma is part of a line, as in "Ada, North".
  const hasHeader = (): boolean =>
    score(readCsv(text.split("\n", HEADER_REACH).join("\n").replaceAll('"', ""), score)) > 0;
  const isLines =
    (file === PASTED || /\.txt$/i.test(file)) &&
    !/[\t|]/.test(text) &&
    !request.columns?.length &&
    !hasHeader();
  return [isLines ? readDocument(text, name, problems) : readCsv(text, score)];
}
