import { isWebAddress } from "../../lib/addresses/links";
import type { ProblemList, SourceLocation } from "../problem";
import type { JsonFile } from "../read/json-file";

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
