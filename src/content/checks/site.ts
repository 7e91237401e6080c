import { isWebAddress } from "../../lib/addresses/links";
import type { ProblemList, SourceLocation } from "../problem";
import type { JsonFile } from "../read/json-file";
import { joinWords, quote } from "../wording";

function checkNavigation(site: JsonFile<"site">, problems: ProblemList): void {
  site.valid?.navigation?.forEach((entry, index) => {
    if (!entry || ["to", "children"].some((key) => site.isFaulty("navigation", index, key))) return;
    if (Boolean(entry.to) !== Boolean(entry.children?.length)) return;
    problems.error(
      site.locate("navigation", index),
      `This entry of "navigation" has ${entry.to ? 'both "to" and' : 'neither "to" nor'} "children".`,
      'Give it "to" for a link, or "children" for a dropdown.',
    );
  });
}

function checkAddress(address: string, subject: string, place: SourceLocation, problems: ProblemList): void {
  const url = isWebAddress(address) ? new URL(address) : undefined;
  if (!url || url.search || url.hash || url.username || url.password) {
    problems.error(
      place,
      `${subject} is ${url?.password ? "an address with a password" : quote(address)}, which cannot be the site's address.`,
      'Write it like "https://example.org/congress", with no "?", "#" or "@".',
    );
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
    const create = `npm run new-edition -- ${currentEdition}`;
    problems.error(
      site.locate("currentEdition"),
      `"currentEdition" is ${currentEdition}, but there is no folder ${currentEdition}.`,
      years.length
        ? `Set it to ${joinWords(years.map(String), "or")}, or start that edition: ${create}`
        : "Create the folder, with an event.json in it.",
    );
  }
  if (override) checkAddress(override, "The setting SITE_URL", site.locate("url"), problems);
  if (url) checkAddress(url, '"url"', site.locate("url"), problems);
  checkNavigation(site, problems);
}
