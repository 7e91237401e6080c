// Sizes in pixels, copied from the navigation bar's CSS. `letter` is slightly above the font's average character
// width.
const LINK = { letter: 8, padding: 16, chevron: 20 };
const BRAND = { letter: 11, widest: 256, logoGap: 10 };
const BUTTON = { letter: 8, padding: 42, widest: 192 };
const GAPS = 28;
const SEARCH_LINK = 40;
const LANGUAGE_SWITCH = 64;

/** The width of the bar's content at each of Tailwind's breakpoints, less the wider padding of links at `xl`, and a margin for wide letters. */
const ROOM = { lg: 960, xl: 1152 - 40 - 45 };

export const SQUARE_LOGO_WIDTH = 36;

interface Bar {
  name: string;
  logoWidth: number;
  links: readonly { label: string; children?: readonly unknown[] }[];
  /** Every label that the Register button shows over time. */
  buttons: readonly string[];
  hasSearch?: boolean;
  hasLanguages?: boolean;
}

const countLetters = (text: string): number => [...text.replace(/\p{Mn}/gu, "")].length;

/** Estimates the first breakpoint at which the navigation links fit on one line. Returns undefined if they never do. */
export function findBarBreakpoint({
  name,
  logoWidth,
  links,
  buttons,
  hasSearch,
  hasLanguages,
}: Bar): keyof typeof ROOM | undefined {
  const brand = (logoWidth ? logoWidth + BRAND.logoGap : 0) + countLetters(name) * BRAND.letter;
  const button = Math.max(...buttons.map(countLetters)) * BUTTON.letter + BUTTON.padding;
  const tools = (hasSearch ? SEARCH_LINK : 0) + (hasLanguages ? LANGUAGE_SWITCH : 0);
  const width = links.reduce(
    (sum, { label, children }) =>
      sum + countLetters(label) * LINK.letter + LINK.padding + (children?.length ? LINK.chevron : 0),
    Math.min(brand, BRAND.widest) + Math.min(button, BUTTON.widest) + GAPS + tools,
  );
  return (["lg", "xl"] as const).find((breakpoint) => width <= ROOM[breakpoint]);
}

/** Counts the links that fit the widest bar. If not all do, it leaves room for a dropdown called `more`. */
export function countLinksThatFit(bar: Bar, more: string): number {
  let count = bar.links.length;
  if (findBarBreakpoint(bar)) return count;
  const dropdown = { label: more, children: bar.links };
  while (count > 0 && !findBarBreakpoint({ ...bar, links: [...bar.links.slice(0, count), dropdown] }))
    count--;
  return count;
}
