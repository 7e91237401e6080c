import { isWebAddress } from "../../lib/addresses/links";
import type { ProblemList, SourceLocation } from "../problem";
import type { JsonFile } from "../read/json-file";
import { findBarBreakpoint, SQUARE_LOGO_WIDTH } from "../../lib/page/bar-width";
import { WORDS } from "../../lib/words";
import type { ParsedFolder } from "../read/parse-folder";
import { ENGLISH_WORDS } from "../model/words";

const findPlaceholders = (text = ""): string[] => text.match(/\{[^{}\s]+\}/g) ?? [];

/** Checks that each phrase in words.json has the same {placeholders} as its English text. */
export function checkWords(words: JsonFile<"words">, problems: ProblemList): void {
  for (const [key, text] of Object.entries(words.valid ?? {})) {
    if (text === undefined) continue;
    const english = ENGLISH_WORDS.get(key) ?? "";
    const isPlural = ENGLISH_WORDS.has(key.replace(/\.\w+$/, ".few"));
    const known = [...new Set([...findPlaceholders(english), ...(isPlural ? ["{count}"] : [])])];
    const unknown = findPlaceholders(text).filter((name) => !known.includes(name));
    // A plural form may leave out {count}, as in "One talk".
    const missing = known.filter((name) => !text.includes(name) && name !== "{count}");
    if (unknown.length > 0) {
      problems.error(words.locate(key), "unknown-placeholder", { key, names: unknown, english });
    } else if (missing.length > 0) {
      problems.warning(words.locate(key), "missing-placeholder", { key, names: missing, english });
    }
  }
}

/** A sample date as long as any can be, for measuring the button "Registration opens {date}". */
const LONG_DATE = "30 September 2030";

/** Warns if the menu is too long for the bar even on a wide screen. */
export function checkMenuWidth(
  { site, editions, current }: ParsedFolder & { current: number },
  words: Readonly<Record<string, string>>,
  problems: ProblemList,
): void {
  const event = editions.find(({ year }) => year === current)?.json.event.value;
  if (!site.value || !event) return;
  const word = (key: keyof typeof WORDS): string => words[key] ?? WORDS[key];
  const { opens, closes, url } = event.registration ?? {};
  const buttons = [
    word("registration.open"),
    ...(opens ? [word("registration.soon").replace("{date}", LONG_DATE)] : []),
    ...(closes ? [word("registration.closed")] : []),
    ...((opens ?? closes ?? url) ? [] : (event.actions ?? []).map(({ label }) => label)),
  ];
  const logoWidth = (event.logo ?? site.value.logo) ? SQUARE_LOGO_WIDTH : 0;
  if (
    findBarBreakpoint({
      name: event.shortName ?? event.name,
      logoWidth,
      links: site.value.navigation,
      hasSearch: site.value.search,
      hasLanguages: Boolean(site.value.languages?.length),
      buttons,
    })
  )
    return;
  problems.warning(site.locate("navigation"), "menu-too-long", {});
}

function checkNavigation(site: JsonFile<"site">, problems: ProblemList): void {
  site.valid?.navigation?.forEach((entry, index) => {
    if (!entry || ["to", "children"].some((key) => site.isFaulty("navigation", index, key))) return;
    if (Boolean(entry.to) !== Boolean(entry.children?.length)) return;
    problems.error(site.locate("navigation", index), "bad-menu-entry", { hasBoth: Boolean(entry.to) });
  });
}

function checkAddress(
  address: string,
  isSetting: boolean,
  place: SourceLocation,
  problems: ProblemList,
): void {
  const url = isWebAddress(address) ? new URL(address) : undefined;
  if (!url || url.search || url.hash || url.username || url.password) {
    problems.error(place, "bad-site-address", { address: url?.password ? undefined : address, isSetting });
  }
}

export function checkSite(
  site: JsonFile<"site">,
  years: readonly number[],
  override: string | undefined,
  problems: ProblemList,
): void {
  const { currentEdition, url } = site.valid ?? {};
  if (currentEdition !== undefined && !years.includes(currentEdition)) {
    problems.error(site.locate("currentEdition"), "no-current-edition", { year: currentEdition, years });
  }
  if (override) checkAddress(override, true, site.locate("url"), problems);
  if (url) checkAddress(url, false, site.locate("url"), problems);
  checkNavigation(site, problems);
}
