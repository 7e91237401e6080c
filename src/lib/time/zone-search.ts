import { fold, hasEveryWord, searchableText } from "../search/fold-text";
import { MORE_PLACES, TIME_NAMES } from "./zone-aliases";
import { formatOffset, isKnownZone, getOffset, zonePlace } from "./zones";

/** An entry of @vvo/tzdb: the zones of one country that keep the same time. */
export interface ZoneGroup {
  name: string;
  group: readonly string[];
  countryName: string;
  countryCode: string;
  mainCities: readonly string[];
  alternativeName: string;
  abbreviation: string;
  /** Minutes east of UTC in winter. */
  rawOffsetInMinutes: number;
}

export interface ZoneOption {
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
  rawOffsetInMinutes: 0,
};

const NO_MATCH = 4;

/** 0 for the name itself, 1 for its beginning, and 2 for the beginning of a later word. */
function distance(name: string, term: string): number {
  const text = fold(name);
  const rank = [text === term, text.startsWith(term), text.includes(` ${term}`)].indexOf(true);
  return rank < 0 ? NO_MATCH : rank;
}

/** The minutes east of UTC in "UTC-5", "GMT +1", "+5:30" or "+0545". */
export function readOffset(typed: string): number | undefined {
  const [, sign, hours, minutes = 0] =
    /^(?:utc|gmt)? *([+\u2212\u2013-]) *(\d\d??)(?:[:.]?([0-5]\d))?$/i.exec(typed.trim()) ?? [];
  return sign ? (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) : undefined;
}

/** The zone that never leaves an offset. Its name has the opposite sign, and only whole hours have one. */
function fixedZone(offset: number): ZoneOption[] {
  const zone = `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset) / 60}`;
  return isKnownZone(zone) ? [{ zone, label: formatOffset(offset) }] : [];
}

interface Match {
  /** Lower is better. */
  rank: number;
  city?: string;
}

function matchName(entry: ZoneGroup, country: string, typed: string): Match {
  const term = fold(typed.replace(/_/g, " "));
  const timeZones = Object.keys(TIME_NAMES);
  // These come before any place, and in the table's order: "BST" is London's time, and then Dhaka's.
  if (TIME_NAMES[entry.name]?.toLowerCase().split(", ").includes(term))
    return { rank: timeZones.indexOf(entry.name) - timeZones.length };
  const zones = [entry.name, ...entry.group];
  // An old zone such as "EST" is no city.
  const cities = [
    ...entry.mainCities,
    ...zones.filter((zone) => zone.includes("/")).map(zonePlace),
    ...(MORE_PLACES[entry.name]?.split(", ") ?? []),
  ];
  const countries = [country, entry.countryName, ...(SHORT_NAMES[entry.countryCode]?.split(", ") ?? [])];
  const zoneNames = zones.flatMap((zone) => [zone, zone.replace(/.*\//, "")]);
  const others = [entry.alternativeName, entry.abbreviation, ...zoneNames];
  // The names of zones count for less than those of places: "Ind" means India before Indochina Time.
  const distances = [
    ...[...cities, ...countries].map((name) => distance(name, term)),
    ...others.map((name) => distance(name.replace(/_/g, " "), term) + 0.5),
  ];
  const rank = Math.min(...distances);
  if (rank < NO_MATCH || !/\p{L}.*[ ,.-]/u.test(term)) return { rank, city: cities[distances.indexOf(rank)] };

  const hasWords = hasEveryWord(term);
  const city = cities.find((name) => hasWords(searchableText([name, ...countries].join(" "))));
  if (city) return { rank: 3, city };
  // "Austin, Texas" has a word that the data lacks, so what follows the comma is left out.
  const beforeComma = /^([^,]+),/.exec(term)?.[1];
  const loose = beforeComma ? matchName(entry, country, beforeComma) : { rank: NO_MATCH };
  return loose.rank < NO_MATCH ? { ...loose, rank: 3.1 + loose.rank / 10 } : loose;
}

/**
 * The places that a city, a country, a zone's name or an offset means, best first. Countries are also found in
 * `language`. An offset is the one that holds `at` that instant.
 */
export function findPlaces(
  groups: readonly ZoneGroup[],
  typed: string,
  language: string,
  at: number,
): ZoneOption[] {
  if (!typed.trim()) return [];
  // Deadlines are often given Anywhere on Earth, which is UTC−12.
  const offset = readOffset(typed.replace(/^ *aoe *$/i, "-12"));
  // Zone rules are slow to apply, so they are asked only where summer time could make up the difference.
  const hasOffset = ({ name, rawOffsetInMinutes }: ZoneGroup): boolean =>
    Math.abs(rawOffsetInMinutes - (offset ?? 0)) <= 60 && isKnownZone(name) && getOffset(at, name) === offset;
  const countries = new Intl.DisplayNames([language], { type: "region" });
  const found = (offset === undefined ? [UTC, ...groups] : groups.filter(hasOffset)).flatMap((entry) => {
    const zones = [entry.name, ...entry.group];
    const country = entry.countryCode && (countries.of(entry.countryCode) ?? entry.countryName);
    const { rank, city = zonePlace(entry.name) || "UTC" }: Match =
      offset === undefined ? matchName(entry, country, typed) : { rank: 0 };
    if (rank >= NO_MATCH) return [];
    // A city that has a zone of its own keeps its name. Older browsers know some zones only by a former name.
    const zone = [...zones.filter((each) => zonePlace(each) === city), ...zones].find(isKnownZone);
    const label = [...new Set([city, country])].filter(Boolean).join(", ");
    return zone ? { zone, label, rank, size: entry.mainCities.length + entry.group.length } : [];
  });
  // Among a country's many zones, those with the most cities come first.
  const places = found
    .sort((a, b) => a.rank - b.rank || b.size - a.size)
    .map(({ zone, label }) => ({ zone, label }));
  return [...(offset === undefined ? [] : fixedZone(offset)), ...places].slice(0, MOST_RESULTS);
}
