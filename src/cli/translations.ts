// `export translations` and `import translations`.
import { getLanguageLabel, readLanguages } from "../changes/languages";
import type { ContentStore } from "../changes/store";
import type { SheetFormat } from "../content/export/export-list";
import { findLanguage } from "../content/language-names";
import { isSameLanguage } from "../content/translations/files";
import { count, joinWords, quote } from "../content/wording";
import { groupProblems } from "../import/findings";
import { describeTranslations, planTranslations } from "../import/translations/edits";
import { isOfEdition, isToDo, listTranslatables } from "../import/translations/list";
import {
  type Direction,
  readTranslationSheet,
  type SheetFile,
  writeTranslationSheet,
} from "../import/translations/sheet";
import type { Ask } from "../changes/questions";
import type { Flags } from "./import-arguments";
import { problemLine } from "./import-report";
import { saveFromTerminal } from "./saving";

/** `typed` is a code or a name. It may be left out where the site has just one other language. */
function chooseDirection(store: ContentStore, typed: string | undefined): Direction {
  const { main, others } = readLanguages(store.folder());
  if (others.length === 0)
    throw new Error(
      `The site has one language. Add another to "languages" in ${store.name}/site.json, like ["es"].`,
    );
  const [language, second] =
    typed === undefined
      ? others
      : others.filter((code) => isSameLanguage(code, typed) || code === findLanguage(typed));
  if (language && !second) return { main, language };
  const choices = joinWords(
    others.map((code) => `--language ${code}`),
    "or",
  );
  throw new Error(
    `${typed === undefined ? "The site has several languages" : `The site is not translated into ${quote(typed)}`}. Give ${choices}.`,
  );
}

export async function exportTranslations(
  store: ContentStore,
  format: SheetFormat,
  { language: typed, year, all }: { language?: string; year?: number; all?: boolean },
): Promise<{ bytes: Uint8Array; language: string; amount: number }> {
  const direction = chooseDirection(store, typed);
  if (year && !store.years.includes(year)) throw new Error(`${store.name} has no edition ${year}.`);
  const items = (await listTranslatables(store, direction.language)).filter(
    (item) => (all || isToDo(item)) && (!year || isOfEdition(item, year)),
  );
  return { ...direction, amount: items.length, bytes: await writeTranslationSheet(items, direction, format) };
}

export async function importTranslations(store: ContentStore, file: SheetFile, flags: Flags): Promise<void> {
  const { language: typed, dryRun, replace, json, encoding, ...others } = flags;
  if (Object.keys(others).length > 0)
    throw new Error("Translations take only --language, --dry-run, --replace, --encoding and --json.");
  const direction = chooseDirection(store, typed);
  const { language } = direction;
  const sheet = readTranslationSheet(
    { ...file, encoding },
    await listTranslatables(store, language),
    direction,
  );
  const { rows, clashes, problems } = sheet;
  if (!replace)
    for (const { where, item } of clashes)
      problems.push({
        severity: "warning",
        file: file.fileName,
        where,
        message: `${quote(item.original)} has been translated as ${quote(item.translation)} since the sheet went out, and stays so.`,
        fix: "To take the sheet's translation, add --replace.",
      });
  const hasErrors = problems.some(({ severity }) => severity === "error");
  const taken = hasErrors ? [] : [...rows, ...(replace ? clashes : [])];
  const translated = Object.fromEntries(
    taken.map(({ item, translation }) => [item.key, { base: item.translation, wanted: translation }]),
  );
  const request = {
    message: describeTranslations(language, taken.length),
    plan: (ask: Ask) => planTranslations(store, language, translated, ask),
  };
  const saved = dryRun || taken.length === 0 ? undefined : await saveFromTerminal(store, request);
  if (hasErrors) process.exitCode = 1;
  if (json) {
    const written = saved?.changes.map((change) => change.file) ?? [];
    return console.log(
      JSON.stringify({ language, translated: taken.length, problems, written }, undefined, 2),
    );
  }
  for (const problem of groupProblems(problems)) console.log(problemLine(problem));
  const summary = `${count(taken.length, "translation")} into ${getLanguageLabel(language)}`;
  if (hasErrors) console.error("Nothing was written.");
  else if (taken.length === 0) console.log("Nothing to change.");
  else if (dryRun) console.log(`The sheet brings ${summary}. This was a dry run: nothing was written.`);
  else {
    const left = (await listTranslatables(store, language)).filter(isToDo).length;
    console.log(`Wrote ${summary} in ${store.name}. Left to translate: ${count(left, "text")}.`);
  }
}
