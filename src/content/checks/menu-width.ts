import { findBarBreakpoint, SQUARE_LOGO_WIDTH } from "../../lib/page/bar-width";
import { WORDS } from "../../lib/words";
import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";

/** As long as the longest date of the year. */
const LONG_DATE = "30 September 2030";

/** Warns of a menu that fits the bar on no screen, so that every visitor has to open it first. */
export function checkMenuWidth(
  { site, words, editions, current }: ParsedFolder & { current: number },
  problems: ProblemList,
): void {
  const event = editions.find(({ year }) => year === current)?.json.event.value;
  if (!site.value || !event) return;
  const word = (key: keyof typeof WORDS): string =>
    (words.value as Record<string, string> | undefined)?.[key] ?? WORDS[key];
  const { opens, closes, url } = event.registration ?? {};
  const buttons = [
    word("registration.open"),
    ...(opens ? [word("registration.soon").replace("{date}", LONG_DATE)] : []),
    ...(closes ? [word("registration.closed")] : []),
    ...((opens ?? closes ?? url) ? [] : (event.actions ?? []).map(({ label }) => label)),
  ];
  const logoWidth = (event.logo ?? site.value.logo) ? SQUARE_LOGO_WIDTH : 0;
  if (findBarBreakpoint({ name: event.name, logoWidth, links: site.value.navigation, buttons })) return;
  problems.warning(site.locate("navigation"), "menu-too-long", {});
}
