import { contrast, rgbOf, WHITE, withWhite } from "../../lib/contrast";
import { isWebAddress } from "../../lib/links";
import { DEFAULT_THEME } from "../../lib/theme";
import type { ProblemList, Place } from "../problem";
import type { JsonFile } from "../read/json-file";
import { listed, quote } from "../wording";

const READABLE = 4.5;
const NEAR_WHITE = rgbOf("#f5f5f5");

function checkTheme(site: JsonFile<"site">, problems: ProblemList): void {
  const theme = site.valid?.theme ?? {};
  const ground = rgbOf(theme.ground ?? DEFAULT_THEME.ground);
  const accent = rgbOf(theme.accent ?? DEFAULT_THEME.accent);
  function warn(key: "ground" | "accent", ratio: number, text: string): void {
    problems.warning(
      site.placeOf("theme", key),
      `"${key}" makes ${text} hard to read: the contrast is ${Math.floor(ratio * 10) / 10}:1, and text needs ${READABLE}:1.`,
      `Choose a ${key === "ground" ? "darker" : "lighter"} colour.`,
    );
  }
  // Soft white on the bands, and muted text on the page, are the faintest uses of the ground.
  const ofText = Math.min(
    contrast(WHITE, ground),
    contrast(withWhite(ground, 0.78), ground),
    contrast(withWhite(ground, 0.26), NEAR_WHITE),
  );
  const ofButtons = contrast(accent, ground);
  if (ofText < READABLE) warn("ground", ofText, "text");
  if (ofButtons < READABLE && (theme.accent || ofText >= READABLE)) {
    warn(theme.accent ? "accent" : "ground", ofButtons, "Register Now");
  }
}

function checkNavigation(site: JsonFile<"site">, problems: ProblemList): void {
  site.valid?.navigation?.forEach((entry, index) => {
    if (!entry || ["to", "children"].some((key) => site.isFaulty("navigation", index, key))) return;
    if (Boolean(entry.to) !== Boolean(entry.children?.length)) return;
    problems.error(
      site.placeOf("navigation", index),
      `This entry of "navigation" has ${entry.to ? 'both "to" and' : 'neither "to" nor'} "children".`,
      'Give it "to" for a link, or "children" for a dropdown.',
    );
  });
}

function checkAddress(address: string, subject: string, place: Place, problems: ProblemList): void {
  const url = isWebAddress(address) ? new URL(address) : undefined;
  if (!url || url.search || url.hash || url.username || url.password) {
    problems.error(
      place,
      `${subject} is ${url?.password ? "an address with a password" : quote(address)}, which cannot be the site's address.`,
      'Write it like "https://example.org/congress", with no "?", "#" or "@".',
    );
  }
}

export function checkSite(site: JsonFile<"site">, years: readonly number[], problems: ProblemList): void {
  const { currentEdition, url } = site.valid ?? {};
  if (currentEdition !== undefined && !years.includes(currentEdition)) {
    const create = `npm run new-edition -- ${currentEdition}`;
    problems.error(
      site.placeOf("currentEdition"),
      `"currentEdition" is ${currentEdition}, but there is no folder ${currentEdition}.`,
      years.length
        ? `Set it to ${listed(years.map(String), "or")}, or start that edition: ${create}`
        : "Create the folder, with an event.json in it.",
    );
  }
  const override = process.env.SITE_URL?.trim();
  if (override) checkAddress(override, "The setting SITE_URL", site.placeOf("url"), problems);
  if (url) checkAddress(url, '"url"', site.placeOf("url"), problems);
  checkNavigation(site, problems);
  checkTheme(site, problems);
}
