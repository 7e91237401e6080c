// A screen reader pronounces a text by its `lang`, so a text that has no translation must say that it is in the main
// language. Marking those texts in the finished HTML keeps every component free of languages. React leaves attributes
// that it did not render alone, and src/inline/languages.ts marks what React renders later.
import { Parser } from "htmlparser2";
import type { Content, Language } from "../content/content";
import { parsePage, parseText } from "../content/markdown";
import { extractSummary } from "../content/markdown-pages/body";
import { findHeadings } from "../content/markdown/anchors";
import { splitAtFormulas } from "../content/markdown/maths";
import { listTexts } from "../content/translations/texts";
import { type RichNode, toPlainLine } from "../lib/text/rich-text";
import { memoise } from "../lib/util/memoise";

const listRuns = (nodes: readonly RichNode[]): string[] =>
  nodes.flatMap((node) => (typeof node === "string" ? node : listRuns(node.children ?? [])));

const toKey = (text: string): string => text.normalize().replace(/\s+/g, " ").trim();

const findScript = (language: string): string | undefined => new Intl.Locale(language).maximize().script;

/** The texts that a page in another language may show as they were typed. */
interface Untranslated {
  /** Each run of text that needs the mark. */
  runs: ReadonlySet<string>;
  /** Names need no mark, and do not keep the text around them from getting one. */
  names: ReadonlySet<string>;
}

function listUntranslated(content: Content, { code, texts, pages }: Language): Untranslated {
  const maths = Boolean(content.site.maths);
  const left = listTexts(content).filter(({ text }) => !texts.has(text));
  // An English voice can read a Spanish name, but passes over a Japanese one in silence.
  const marksNames = findScript(code) !== findScript(content.site.language ?? "en");
  const ofFields = left
    .filter(({ isOptional }) => marksNames || !isOptional)
    .flatMap(({ text, isMarkdown, isPage }) => {
      if (isPage) return listRuns(parsePage(text, { hasTitle: false, maths }).body);
      return [text, ...listRuns(isMarkdown ? parseText(text, maths) : splitAtFormulas(text))];
    });
  // A page's own text has its `lang` already. These are the parts of it that other places show.
  const ofPages = content.pages
    .filter(({ file, lang }) => !pages.has(file) && !lang)
    .flatMap(({ title, source }) => {
      const { body } = parsePage(source, { maths });
      return [
        title,
        extractSummary(body),
        ...findHeadings(body).map(({ children }) => toPlainLine(children)),
      ];
    });
  return {
    runs: new Set([...ofFields, ...ofPages].map(toKey).filter(Boolean)),
    names: new Set(left.flatMap(({ text, isOptional }) => (isOptional ? toKey(text) : []))),
  };
}

interface OpenElement {
  /** Where an attribute can be inserted. */
  offset: number;
  /** It has a language of its own, or holds no words, and so does all that is inside it. */
  isSkipped: boolean;
  /** The text since its last tag. */
  run: string;
  hasUntranslated: boolean;
  hasOther: boolean;
}

const WORDLESS_TAGS = ["script", "style", "svg", "math"];

/** "other" is a text in the page's own language. A name, a number or a sign is "neutral". */
type RunKind = "untranslated" | "other" | "neutral";

function classifyRun(run: string, { runs, names }: Untranslated): RunKind {
  const isKnown = (text: string): boolean => runs.has(text) || names.has(text);
  const splitUnknown = (text: string, separator: RegExp): string[] =>
    isKnown(text) ? [text] : text.split(separator).map(toKey);
  // Pages join some texts into one line, as in "Keynote · Main hall" or a list of authors.
  const parts = splitUnknown(toKey(run), /·/)
    .flatMap((part) => splitUnknown(part, /[,:]/))
    .filter((part) => /\p{L}/u.test(part));
  if (!parts.every(isKnown)) return "other";
  return parts.some((part) => runs.has(part)) ? "untranslated" : "neutral";
}

/**
 * Finds the elements that have untranslated text directly inside and no other words at any depth, and the pictures
 * whose description is untranslated.
 */
function findUntranslatedElements(html: string, classify: (run: string) => RunKind): number[] {
  const open: OpenElement[] = [];
  const offsets: number[] = [];

  function endRun(): void {
    const element = open.at(-1);
    if (!element?.run) return;
    const kind = classify(element.run);
    element.hasOther ||= kind === "other";
    element.hasUntranslated ||= kind === "untranslated";
    element.run = "";
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      endRun();
      const isSkipped =
        Boolean(open.at(-1)?.isSkipped) || "lang" in attributes || WORDLESS_TAGS.includes(name);
      const offset = parser.startIndex + 1 + name.length;
      const hasUntranslated = !isSkipped && classify(attributes.alt ?? "") === "untranslated";
      open.push({ offset, isSkipped, run: "", hasUntranslated, hasOther: false });
    },
    ontext(text) {
      const element = open.at(-1);
      if (element && !element.isSkipped) element.run += text;
    },
    oncomment: endRun,
    onclosetag() {
      endRun();
      const [element, parent] = [open.pop(), open.at(-1)];
      if (element?.hasUntranslated && !element.hasOther) offsets.push(element.offset);
      if (element?.hasOther && parent) parent.hasOther = true;
    },
  });
  parser.end(html);
  return offsets.sort((a, b) => a - b);
}

/**
 * Returns the function that marks a page in `language`. It first removes earlier marks, since Gatsby keeps the HTML of a
 * page that has not changed.
 */
export function createLanguageMarker(content: Content, language: Language): (html: string) => string {
  const untranslated = listUntranslated(content, language);
  // The bar and the footer have the same texts on thousands of pages.
  const classify = memoise((run: string) => classifyRun(run, untranslated));
  const mark = ` lang="${content.site.language ?? "en"}" data-untranslated`;
  return (html) => {
    // The head holds the whole style sheet, and the page's data follows the footer. Neither is worth parsing.
    const [start, end] = [html.indexOf("<header"), html.lastIndexOf("</footer>")];
    if (start < 0) return html;
    const body = html.slice(start, end).replace(/ lang="[\w-]+" data-untranslated/g, "");
    const cuts = findUntranslatedElements(body, classify);
    const marked = [0, ...cuts].map((from, index) => body.slice(from, cuts[index])).join(mark);
    return html.slice(0, start) + marked + html.slice(end);
  };
}
