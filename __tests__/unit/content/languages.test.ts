import { describe, expect, test } from "@jest/globals";
import { loadTranslation, TRANSLATIONS } from "../../../src/content/languages";
import { listLaunchGaps } from "../../../src/content/launch";
import { memoryFolder } from "../../../src/content/memory-folder";
import { ENGLISH_WORDS } from "../../../src/content/model/words";
import { planCongress } from "../../../src/content/new-congress/plan";
import { WORDS } from "../../../src/lib/words";
import { createLocale } from "../../../src/site/locale";
import { checked, pageOf } from "../../fixtures/pages";

const placeholdersIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

async function startCongress(language: string, words?: object) {
  const request = { name: "Tides 2030", timeZone: "Europe/Lisbon", days: ["2030-05-10"], language };
  const { changes } = await planCongress(memoryFolder({}), request);
  const files = Object.fromEntries(changes.map(({ file, data }) => [file, data]));
  return checked(memoryFolder({ ...files, ...(words && { "words.json": JSON.stringify(words) }) }));
}

const gapsOf = (content) =>
  listLaunchGaps(content)
    .map(({ message }) => message)
    .join("\n");

describe.each(Object.keys(TRANSLATIONS))("the words in %s", (language) => {
  test("have every key, and no other, with the same placeholders", async () => {
    const { words } = await loadTranslation(language);
    expect(Object.keys(WORDS).filter((key) => !key.endsWith(".one") && !(key in words))).toEqual([]);
    const differing = Object.entries(words).filter(([key, text]) => {
      // "One talk" and "two talks" may spell their number out.
      const counted =
        /\.(one|two)$/.test(key) && ENGLISH_WORDS.get(key)?.includes("{count}") ? `${text}{count}` : text;
      return (
        !ENGLISH_WORDS.has(key) ||
        String(placeholdersIn(counted)) !== String(placeholdersIn(ENGLISH_WORDS.get(key)))
      );
    });
    expect(differing).toEqual([]);
  });

  test("start a congress whose filler the checklist knows", async () => {
    const content = await startCongress(language);
    const { starter } = await loadTranslation(language);
    expect((await pageOf(content, "/")).main).toContain(starter.tagline);
    expect(gapsOf(content)).toContain(starter.tagline);
    expect(gapsOf(content)).not.toContain("in English");
  });
});

test("no phrase starts or ends with a space, which a words file could not give", () => {
  expect(Object.entries(WORDS).filter(([, text]) => text !== text.trim())).toEqual([]);
});

test("a plural takes the language's own forms, and none of the English ones", async () => {
  const countPapers = async (language: string, counts: number[]) => {
    const { t } = createLocale(language, (await startCongress(language)).words);
    return counts.map((count) => t("papers.count", { count }));
  };
  expect(await countPapers("es-PE", [1, 2])).toEqual(["1 artículo", "2 artículos"]);
  expect(await countPapers("ja", [1])).toEqual(["論文1件"]);
  expect(await countPapers("bn", [1])).toEqual(["১টি প্রবন্ধ"]);
  expect(await countPapers("ar-EG", [1, 2, 3, 11])).toEqual(["بحث واحد", "بحثان", "٣ أبحاث", "١١ بحثًا"]);
});

test("words.json overrides a language, with all forms of a plural", async () => {
  const content = await startCongress("Español", {
    "speakers.title": "Quién habla",
    "papers.count.other": "Ponencias: {count}",
  });
  expect((await pageOf(content, "/speakers/")).texts("h1")).toEqual(["Quién habla"]);
  expect(createLocale("es", content.words).t("papers.count", { count: 1 })).toBe("Ponencias: 1");
});

test.each(["it", "zh-TW"])(
  "for %s, which we do not ship, the checklist counts what is left",
  async (language) => {
    const countLeft = async (words: object) =>
      Number(/(\d+) phrases/.exec(gapsOf(await startCongress(language, words)))[1]);
    expect((await countLeft({})) - (await countLeft({ "bar.menu": "Menù" }))).toBe(1);
  },
);

test.each([
  ["", undefined],
  ["English", undefined],
  [" japanese ", "ja"],
  ["日本語", "ja"],
  ["العربية", "ar"],
  ["espanol", "es"],
  ["Italian", "it"],
  ["Bengali", "bn"],
  ["Spanish (Peru)", "es"],
  ["Brazilian Portuguese", "pt-BR"],
  ["Chinese (Traditional)", "zh-Hant"],
  ["ES_pe", "es-PE"],
  ["es-419", "es-419"],
  ["zh_hant_tw", "zh-Hant-TW"],
  ["az-Arab", "az-Arab"],
  ["spa", "es"],
  ["yue", "yue"],
])("a new congress in %j has the language %s", async (typed, code) => {
  expect((await startCongress(typed)).site.language).toBe(code);
});

test.each(["jp", "cn", "Klingonish", "es,en"])("%j is refused as a language", async (typed) => {
  await expect(startCongress(typed)).rejects.toThrow("is not a language");
});
