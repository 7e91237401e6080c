import { fold, hasEveryWord, toSearchableText } from "../search/fold-text";
import { formatOffset, isKnownZone, getOffset, getZoneCity } from "./zones";

// What people type into the zone search and @vvo/tzdb lacks. Like that data, it is fetched only once the search is opened.

/** Large cities, university towns and states. The library has only the four largest cities of each zone. */
export const MORE_PLACES: Record<string, string> = {
  "America/New_York":
    "Boston, Washington, Washington DC, Atlanta, Miami, Orlando, Tampa, Pittsburgh, Baltimore, Charlotte, Raleigh, Cleveland, Cincinnati, Buffalo, Providence, New Haven, Princeton, Ithaca, Ann Arbor, Massachusetts, Pennsylvania, New Jersey, Virginia, Maryland, North Carolina, Florida, Ohio, Michigan",
  "America/Chicago":
    "Austin, Dallas, San Antonio, Fort Worth, Minneapolis, St. Louis, Kansas City, Nashville, Memphis, New Orleans, Milwaukee, Madison, Oklahoma City, Omaha, Urbana, Texas, Illinois, Minnesota, Wisconsin",
  "America/Denver": "Salt Lake City, Boulder, Albuquerque, Colorado, Utah",
  "America/Phoenix": "Tucson, Arizona",
  "America/Los_Angeles":
    "San Francisco, San Diego, Seattle, Portland, Las Vegas, Sacramento, Oakland, Berkeley, Palo Alto, Stanford, Pasadena, California, Oregon, Washington State",
  "America/Toronto": "Montreal, Ottawa, Quebec, Waterloo, Ontario",
  "America/Edmonton": "Calgary, Alberta",
  "America/Vancouver": "British Columbia",
  "America/Mexico_City": "Guadalajara, Puebla",
  "America/Sao_Paulo": "Rio de Janeiro, Brasília, Belo Horizonte, Porto Alegre, Curitiba, Campinas, Salvador",
  "America/Bogota": "Medellín, Cali, Cartagena",
  "America/Guayaquil": "Quito",
  "America/Lima": "Cusco, Arequipa",
  "Europe/London":
    "Manchester, Birmingham, Edinburgh, Glasgow, Oxford, Cambridge, Bristol, Leeds, Liverpool, Sheffield, Cardiff, Belfast",
  "Europe/Dublin": "Cork, Galway",
  "Europe/Lisbon": "Lisboa, Porto, Coimbra",
  "Europe/Madrid": "Barcelona, Valencia, Seville, Bilbao, Granada",
  "Europe/Paris": "Lyon, Marseille, Toulouse, Nice, Bordeaux, Lille, Grenoble, Strasbourg",
  "Europe/Berlin":
    "Munich, München, Hamburg, Frankfurt, Cologne, Köln, Stuttgart, Düsseldorf, Leipzig, Dresden, Heidelberg, Bonn, Aachen, Tübingen",
  "Europe/Amsterdam": "Rotterdam, The Hague, Utrecht, Delft, Eindhoven",
  "Europe/Brussels": "Antwerp, Ghent, Leuven",
  "Europe/Zurich": "Geneva, Basel, Bern, Lausanne",
  "Europe/Rome": "Roma, Milan, Milano, Naples, Turin, Florence, Bologna, Venice, Pisa",
  "Europe/Vienna": "Wien, Graz, Salzburg",
  "Europe/Prague": "Praha, Brno",
  "Europe/Warsaw": "Warszawa, Kraków, Gdańsk",
  "Europe/Stockholm": "Gothenburg, Uppsala",
  "Europe/Moscow": "Saint Petersburg, St. Petersburg, Kazan",
  "Europe/Istanbul": "Ankara, İzmir",
  "Africa/Cairo": "Alexandria",
  "Africa/Casablanca": "Rabat, Marrakesh",
  "Africa/Lagos": "Abuja, Ibadan",
  "Africa/Johannesburg": "Cape Town, Pretoria, Durban",
  "Asia/Jerusalem": "Tel Aviv, Haifa",
  "Asia/Riyadh": "Jeddah, Mecca",
  "Asia/Dubai": "Abu Dhabi",
  "Asia/Karachi": "Islamabad, Lahore",
  "Asia/Kolkata":
    "New Delhi, Bangalore, Bengaluru, Chennai, Hyderabad, Pune, Ahmedabad, Jaipur, Lucknow, Kanpur, Kochi, Bombay, Madras",
  "Asia/Dhaka": "Chittagong, Chattogram, Sylhet, Rajshahi, Khulna",
  "Asia/Bangkok": "Chiang Mai",
  "Asia/Ho_Chi_Minh": "Hanoi, Da Nang",
  "Asia/Jakarta": "Bandung, Surabaya, Yogyakarta",
  "Asia/Makassar": "Bali",
  "Asia/Manila": "Cebu",
  "Asia/Shanghai": "Shenzhen, Guangzhou, Hangzhou, Nanjing, Wuhan, Chengdu, Tianjin, Xi'an, Suzhou",
  "Asia/Seoul": "Busan, Daejeon",
  "Asia/Tokyo": "Kyoto, Osaka, Nagoya, Sapporo, Fukuoka, Kobe, Sendai",
  "Australia/Sydney": "Canberra",
  "Pacific/Auckland": "Wellington, Christchurch",
};

/** Abbreviations and summer names, under the zone that most people mean. Where zones share one, the first is offered first. */
export const TIME_NAMES: Record<string, string> = {
  "America/New_York": "ET, EST, EDT, Eastern Standard Time, Eastern Daylight Time",
  "America/Chicago": "CT, CST, CDT, Central Standard Time, Central Daylight Time",
  "America/Denver": "MT, MST, MDT, Mountain Standard Time, Mountain Daylight Time",
  "America/Los_Angeles": "PT, PST, PDT, Pacific Standard Time, Pacific Daylight Time",
  "America/Anchorage": "AKST, AKDT",
  "Pacific/Honolulu": "HST",
  "America/Halifax": "AST, ADT",
  "America/St_Johns": "NST, NDT",
  "America/Sao_Paulo": "BRT",
  "America/Santiago": "CLT, CLST",
  "Europe/London": "BST, British Summer Time",
  "Europe/Lisbon": "WET, WEST",
  "Europe/Berlin": "CET, CEST, MEZ, MESZ, Central European Summer Time",
  "Europe/Athens": "EET, EEST",
  "Europe/Moscow": "MSK",
  "Africa/Lagos": "WAT",
  "Africa/Maputo": "CAT",
  "Africa/Nairobi": "EAT",
  "Africa/Johannesburg": "SAST",
  "Asia/Dubai": "GST",
  "Asia/Kolkata": "IST",
  "Europe/Dublin": "IST",
  "Asia/Jerusalem": "IST, IDT",
  "Asia/Dhaka": "BST, BDT",
  "Asia/Bangkok": "ICT",
  "Asia/Jakarta": "WIB",
  "Asia/Shanghai": "CST",
  "Asia/Manila": "PHT",
  "Asia/Seoul": "KST",
  "Asia/Tokyo": "JST",
  "Australia/Adelaide": "ACST, ACDT",
  "Australia/Sydney": "AET, AEST, AEDT",
  "Pacific/Auckland": "NZT, NZST, NZDT",
};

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

/** Ranks a match: 0 if the term is the whole name, 1 if it starts the name, and 2 if it starts a later word. */
function rankMatch(name: string, term: string): number {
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

/**
 * Finds the zone with a fixed offset. Its name has the opposite sign (UTC+3 is "Etc/GMT-3"), and only whole hours
 * have one.
 */
function findFixedOffsetZone(offset: number): ZoneOption[] {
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
  // An abbreviation ranks above any place, in the table's order: "BST" offers London first, and then Dhaka.
  if (TIME_NAMES[entry.name]?.toLowerCase().split(", ").includes(term))
    return { rank: timeZones.indexOf(entry.name) - timeZones.length };
  const zones = [entry.name, ...entry.group];
  // An old zone such as "EST" is no city.
  const cities = [
    ...entry.mainCities,
    ...zones.filter((zone) => zone.includes("/")).map(getZoneCity),
    ...(MORE_PLACES[entry.name]?.split(", ") ?? []),
  ];
  const countries = [country, entry.countryName, ...(SHORT_NAMES[entry.countryCode]?.split(", ") ?? [])];
  const zoneNames = zones.flatMap((zone) => [zone, zone.replace(/.*\//, "")]);
  const others = [entry.alternativeName, entry.abbreviation, ...zoneNames];
  // The names of zones count for less than those of places: "Ind" means India before Indochina Time.
  const distances = [
    ...[...cities, ...countries].map((name) => rankMatch(name, term)),
    ...others.map((name) => rankMatch(name.replace(/_/g, " "), term) + 0.5),
  ];
  const rank = Math.min(...distances);
  if (rank < NO_MATCH || !/\p{L}.*[ ,.-]/u.test(term)) return { rank, city: cities[distances.indexOf(rank)] };

  const hasWords = hasEveryWord(term);
  const city = cities.find((name) => hasWords(toSearchableText([name, ...countries].join(" "))));
  if (city) return { rank: 3, city };
  // "Austin, Texas" has a word that the data lacks, so what follows the comma is left out.
  const beforeComma = /^([^,]+),/.exec(term)?.[1];
  const loose = beforeComma ? matchName(entry, country, beforeComma) : { rank: NO_MATCH };
  return loose.rank < NO_MATCH ? { ...loose, rank: 3.1 + loose.rank / 10 } : loose;
}

/**
 * Searches time zones by city, country, zone name or UTC offset, best match first. Country names also match in
 * `language`. Offsets are compared at the instant `at`.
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
  // Computing an offset is slow, so it is done only for zones within an hour of the wanted one.
  const hasOffset = ({ name, rawOffsetInMinutes }: ZoneGroup): boolean =>
    Math.abs(rawOffsetInMinutes - (offset ?? 0)) <= 60 && isKnownZone(name) && getOffset(at, name) === offset;
  const countries = new Intl.DisplayNames([language], { type: "region" });
  const found = (offset === undefined ? [UTC, ...groups] : groups.filter(hasOffset)).flatMap((entry) => {
    const zones = [entry.name, ...entry.group];
    const country = entry.countryCode && (countries.of(entry.countryCode) ?? entry.countryName);
    const { rank, city = getZoneCity(entry.name) || "UTC" }: Match =
      offset === undefined ? matchName(entry, country, typed) : { rank: 0 };
    if (rank >= NO_MATCH) return [];
    // A city that has a zone of its own keeps its name. Older browsers know some zones only by a former name.
    const zone = [...zones.filter((each) => getZoneCity(each) === city), ...zones].find(isKnownZone);
    const label = [...new Set([city, country])].filter(Boolean).join(", ");
    return zone ? { zone, label, rank, size: entry.mainCities.length + entry.group.length } : [];
  });
  // Among a country's many zones, those with the most cities come first.
  const places = found
    .sort((a, b) => a.rank - b.rank || b.size - a.size)
    .map(({ zone, label }) => ({ zone, label }));
  return [...(offset === undefined ? [] : findFixedOffsetZone(offset)), ...places].slice(0, MOST_RESULTS);
}
