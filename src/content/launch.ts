import type { Content } from "./content";
import { resolveLook } from "./look";

/** Something that a site should have at its launch, and that is no error to be without. */
export interface Lack {
  file: string;
  /** The field that would settle it. */
  field: string;
  text: string;
}

export function listLaunchGaps({ site, editions }: Content): Lack[] {
  const { year, event } = editions.find((each) => each.year === site.currentEdition) ?? {};
  if (!event) return [];
  const eventFile = `${year}/event.json`;
  const wanted: [has: unknown, file: string, field: string, text: string][] = [
    [event.days?.length, eventFile, "days", 'The site says that the dates are to be announced. Add "days".'],
    [
      event.registration?.url ?? event.actions?.length,
      eventFile,
      "registration.url",
      'Register Now leads to the contact page. Add the form as "url" under "registration".',
    ],
    [
      event.description,
      eventFile,
      "description",
      'Search engines and shared links have no summary to show. Add a "description".',
    ],
    [resolveLook(site, event, year).logo, "site.json", "logo", 'The bar shows only the name. Add a "logo".'],
    [
      site.contacts?.length || site.social?.length,
      "site.json",
      "contacts",
      'Visitors have nobody to ask. Add "contacts".',
    ],
  ];
  return wanted.flatMap(([has, file, field, text]) => (has ? [] : { file, field, text }));
}
