import { fold } from "./search";
import { isKnownZone, zonePlace } from "./zones";

/** An entry of @vvo/tzdb: the zones of one country that keep the same time. */
export interface ZoneGroup {
  name: string;
  group: readonly string[];
  countryName: string;
  countryCode: string;
  mainCities: readonly string[];
  alternativeName: string;
  abbreviation: string;
}

export interface Place {
  zone: string;
  /** "Mumbai, India" */
  label: string;
}

const MOST_RESULTS = 8;

/** Names that people type for a country, beside its official one. */
const SHORT_NAMES: Record<string, string> = {
  US: "USA",
  GB: "UK, England, Scotland, Wales, Britain",
  AE: "UAE",
  TR: "Turkey, Türkiye",
  NL: "Holland",
};

const UTC: ZoneGroup = {
  name: "UTC",
  group: [],
  countryName: "",
  countryCode: "",
  mainCities: ["UTC"],
  alternativeName: "Coordinated Universal Time",
  abbreviation: "GMT",
};

/** 0 for the name itself, 1 for its beginning, 2 for the beginning of a later word, and 3 for no match. */
function distance(name: string, term: string): number {
  const text = fold(name);
  return [text === term, text.startsWith(term), text.includes(` ${term}`), true].indexOf(true);
}

/** The places whose city, country or zone begins with what was typed, best first. Countries are also found in `language`. */
export function findPlaces(groups: readonly ZoneGroup[], typed: string, language: string): Place[] {
  const term = fold(typed.replace(/,.*/, "").replace(/_/g, " "));
  if (!term) return [];
  const countries = new Intl.DisplayNames([language], { type: "region" });
  const found = [UTC, ...groups].flatMap((entry) => {
    const zones = [entry.name, ...entry.group];
    const country = entry.countryCode && (countries.of(entry.countryCode) ?? entry.countryName);
    const cities = [...entry.mainCities, ...zones.map(zonePlace)];
    const places = [
      ...cities,
      country,
      entry.countryName,
      ...(SHORT_NAMES[entry.countryCode]?.split(", ") ?? []),
    ];
    const zoneNames = zones.flatMap((zone) => [zone, zone.replace(/.*\//, "")]);
    const others = [entry.alternativeName, entry.abbreviation, ...zoneNames];
    // The names of zones count for less than those of places: "Ind" means India before Indochina Time.
    const distances = [
      ...places.map((name) => distance(name, term)),
      ...others.map((name) => distance(name.replace(/_/g, " "), term) + 0.5),
    ];
    const best = Math.min(...distances);
    if (best >= 3) return [];
    const city = cities[distances.indexOf(best)] ?? (zonePlace(entry.name) || "UTC");
    // A city that has a zone of its own keeps its name. Older browsers know some zones only by a former name.
    const zone = [...zones.filter((each) => zonePlace(each) === city), ...zones].find(isKnownZone);
    const label = [...new Set([city, country])].filter(Boolean).join(", ");
    return zone ? { zone, label, best, size: entry.mainCities.length + entry.group.length } : [];
  });
  // Among a country's many zones, those with the most cities come first.
  return found
    .sort((a, b) => a.best - b.best || b.size - a.size)
    .slice(0, MOST_RESULTS)
    .map(({ zone, label }) => ({ zone, label }));
}
