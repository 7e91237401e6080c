import type { Content } from "./content";
import { resolveLook } from "./look";
import { type Problem, ProblemList, type SourceLocation } from "./problem";

/** Lists what the site still lacks for a launch, such as its days or a logo. None of these stops a build. */
export function listLaunchGaps({ site, editions }: Content): Problem[] {
  const { year, event } = editions.find((each) => each.year === site.currentEdition) ?? {};
  if (!event) return [];
  const gaps = new ProblemList();
  const inEvent = (field: string): SourceLocation => ({ file: `${year}/event.json`, field });
  const inSite = (field: string): SourceLocation => ({ file: "site.json", field });
  if (!event.days?.length) gaps.warning(inEvent("days"), "lacks-days", {});
  if (!event.registration?.url && !event.actions?.length)
    gaps.warning(inEvent("registration.url"), "lacks-registration", {});
  if (!event.description) gaps.warning(inEvent("description"), "lacks-description", {});
  if (!resolveLook(site, event, year).logo) gaps.warning(inSite("logo"), "lacks-logo", {});
  if (!site.contacts?.length && !site.social?.length) gaps.warning(inSite("contacts"), "lacks-contacts", {});
  return gaps.all;
}
