import { listElements, toPlainText, type RichNode } from "../../lib/text/rich-text";
import { parsePage, parseText } from "../markdown";
import { looksLikeTex, renderFormula, splitAtFormulas } from "../markdown/maths";
import type { SourceLocation, ProblemList } from "../problem";
import { getLastKey } from "../read/json-path";
import type { ParsedFolder } from "../read/parse-folder";
import { textFile } from "../read/text-file";
import { getErrorMessage } from "../wording";

const MAY_HOLD_TEX = /\$|\\[([]/;

const listFormulas = (nodes: RichNode[]): string[] =>
  listElements(nodes).flatMap((element) => (element.tag === "formula" ? toPlainText([element]) : []));

/** Yields every formula in titles, Markdown fields and pages. Its location is a function, since finding it is slow. */
function* findAllFormulas({
  editions,
  pages,
}: ParsedFolder): Iterable<[formula: string, place: () => SourceLocation]> {
  for (const file of editions.flatMap(({ json }) => Object.values(json))) {
    for (const { path, text, holds } of file.mentions.filter((mention) => MAY_HOLD_TEX.test(mention.text))) {
      const isTitle = ["title", "topic"].includes(getLastKey(path) ?? "");
      const nodes = holds === "markdown" ? parseText(text, true) : isTitle ? splitAtFormulas(text) : [];
      for (const formula of listFormulas(nodes)) yield [formula, () => file.locate(...path)];
    }
  }
  for (const { file, source, title } of pages.filter((page) => MAY_HOLD_TEX.test(page.source))) {
    for (const formula of listFormulas([
      ...splitAtFormulas(title),
      ...parsePage(source, { maths: true }).body,
    ]))
      yield [
        formula,
        () => textFile(file, source).locateOffset(Math.max(0, source.indexOf(formula.replace(/\n.*/s, "")))),
      ];
  }
}

/** If `maths` is on, warns of each formula that cannot be typeset. If it is unset, suggests it at the first formula. */
export async function checkMaths(parsed: ParsedFolder, problems: ProblemList): Promise<void> {
  const maths = parsed.site.valid?.maths;
  if (maths === false) return;
  // Temml is large, so it is loaded only for a site with maths. In Gatsby's build the module has no `default`
  // export.
  const loaded = maths && (await import("temml"));
  const temml = loaded && (loaded.default ?? loaded);
  for (const [formula, place] of findAllFormulas(parsed)) {
    if (!temml) {
      if (!looksLikeTex(formula)) continue;
      return problems.warning(place(), "maths-off", { formula });
    }
    try {
      renderFormula(formula, temml);
    } catch (error) {
      const reason = getErrorMessage(error)
        .replace(/ at (position|end).*|\n.*/s, "")
        .trim();
      problems.warning(place(), "bad-formula", { formula, reason });
    }
  }
}
