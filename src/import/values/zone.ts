import { memoise } from "../../lib/util/memoise";
import { findCityZones } from "../../content/city-zones";
import { isTimeZone } from "../../content/time";
import { joinWords, quote } from "../../content/wording";
import { ImportError, createChoiceError } from "../import-error";
import { getZoneOffset, type Zone, zoneName } from "./moment";
import { toPlainAscii } from "./text";

/** A zone, a pattern for its everyday names, and its abbreviations with their offsets in hours. */
type NamedZone = readonly [zone: string, words: string, abbreviations?: Readonly<Record<string, number>>];

const PLACES: readonly NamedZone[] = [
  ["America/New_York", "et|eastern|east coast", { est: -5, edt: -4 }],
  ["America/Chicago", "ct|central", { cst: -6, cdt: -5 }],
  ["America/Denver", "mt|mountain", { mst: -7, mdt: -6 }],
  ["America/Los_Angeles", "pt|pacific|west coast|california", { pst: -8, pdt: -7 }],
  ["America/Anchorage", "alaska", { akst: -9, akdt: -8 }],
  ["Pacific/Honolulu", "hawaii", { hst: -10 }],
  ["America/Halifax", "atlantic", { ast: -4, adt: -3 }],
  ["America/Sao_Paulo", "brasilia", { brt: -3 }],
  ["America/Argentina/Buenos_Aires", "argentina", { art: -3 }],
  ["America/Santiago", "chile", { clt: -4, clst: -3 }],
  ["America/Bogota", "colombia", { cot: -5 }],
  ["America/Lima", "peru", { pet: -5 }],
  ["Asia/Kolkata", "indian?", { ist: 5.5 }],
  ["Europe/London", "uk|british", { bst: 1 }],
  ["Europe/Dublin", "ireland|irish", { ist: 1 }],
  ["Europe/Lisbon", "western europe(?:an)?|portugal", { wet: 0, west: 1 }],
  ["Europe/Paris", "central europe(?:an)?|france|germany|italy|spain", { cet: 1, cest: 2, mez: 1, mesz: 2 }],
  ["Europe/Athens", "eastern europe(?:an)?|greece", { eet: 2, eest: 3 }],
  ["Europe/Moscow", "moscow", { msk: 3 }],
  ["Europe/Istanbul", "turkey|turkiye", { trt: 3 }],
  ["Africa/Lagos", "west africa|nigeria", { wat: 1 }],
  ["Africa/Maputo", "central africa", { cat: 2 }],
  ["Africa/Johannesburg", "south africa", { sast: 2 }],
  ["Africa/Nairobi", "east africa|kenya", { eat: 3 }],
  ["Asia/Jerusalem", "israel", { ist: 2, idt: 3 }],
  ["Asia/Riyadh", "arabia|saudi", { ast: 3 }],
  ["Asia/Tehran", "iran", { irst: 3.5 }],
  ["Asia/Dubai", "gulf|uae", { gst: 4 }],
  ["Asia/Karachi", "pakistan", { pkt: 5 }],
  ["Asia/Colombo", "sri lanka", { slst: 5.5 }],
  ["Asia/Kathmandu", "nepal", { npt: 5.75 }],
  ["Asia/Dhaka", "bangladesh|bd", { bst: 6, bdt: 6 }],
  ["Asia/Bangkok", "indochina|thailand|vietnam", { ict: 7, wib: 7 }],
  ["Asia/Shanghai", "china|beijing|taiwan", { cst: 8 }],
  ["Asia/Singapore", "malaysia", { sgt: 8, myt: 8, hkt: 8 }],
  ["Asia/Manila", "philippines?", { pht: 8 }],
  ["Australia/Perth", "australian western", { awst: 8 }],
  ["Asia/Tokyo", "japan", { jst: 9 }],
  ["Asia/Seoul", "korea", { kst: 9 }],
  ["Australia/Adelaide", "australian central", { acst: 9.5, acdt: 10.5 }],
  ["Australia/Sydney", "australian eastern|aet", { aest: 10, aedt: 11 }],
  ["Pacific/Auckland", "new zealand|nzt?", { nzst: 12, nzdt: 13 }],
];

export const ANYWHERE_ON_EARTH = -12 * 60;
export const ANYWHERE = /\bAoE\b|\banywhere.on.(?:the )?earth\b|\b(?:UTC|GMT) ?[-−–] ?12\b/i;

/** What may settle the zone of a typed time. */
export interface ZoneContext {
  /** The edition's zone. */
  zone: string;
  /** What the edition calls its zone, such as its label. */
  names: readonly string[];
  /** `--time-zone`. */
  asked?: Zone;
}

const AREAS = ["Europe", "Asia", "America", "Africa", "Australia", "Pacific", "Atlantic"];
const OFFSET =
  /(?:\b(?:utc|gmt) ?)?([+-]) ?(\d\d?)(?:[:.,h]?(\d\d?))?h?(?![\w:.])|\b(?:utc|gmt|z|zulu)\b(?! ?[+-]?\d)/;
const MINUTES_TYPED = new Map(
  Object.entries({ "0": 0, "00": 0, "30": 30, "45": 45, "5": 30, "50": 30, "75": 45 }),
);

const stripFillerWords = (text: string): string =>
  text
    .replace(
      /\b(?:times?|time ?zone|zone|standard|summer|daylight|savings?|in|us|canada|all|are)\b(?!\/)|[^\w/+-]/g,
      " ",
    )
    .replace(/ +/g, " ")
    .trim();

const cityZone = memoise((words: string) => {
  const name = words.replaceAll(" ", "_");
  const zone = (name.includes("/") ? [name] : AREAS.map((area) => `${area}/${name}`)).find(isTimeZone);
  return zone?.replace(/(?<=^|[/_-])[a-z]/g, (letter) => letter.toUpperCase());
});

/**
 * Finds the zones that some words may mean. People type "CET" in summer too, so an abbreviation gives both its fixed
 * offset and its region's zone.
 */
function namedZones(words: string): Zone[] {
  if (/^(?:aoe|anywhere on earth)(?: aoe| anywhere on earth)?$/.test(words)) return [ANYWHERE_ON_EARTH];
  if (/^(?:coordinated universal|universal|greenwich mean)$/.test(words)) return [0];
  const places = PLACES.flatMap(([zone, names, abbreviations = {}]): Zone[] => {
    if (Object.hasOwn(abbreviations, words)) return [zone, (abbreviations[words] ?? 0) * 60];
    return new RegExp(`^(?:${names})$`).test(words) ? [zone] : [];
  });
  if (places.length > 0) return places;
  const city = cityZone(words);
  return city ? [city] : findCityZones(words);
}

/** Finds the IANA time zones that a text may mean. For example, "BST" gives Europe/London and Asia/Dhaka. */
export const findNamedZones = (text: string): string[] =>
  isTimeZone(text) ? [text] : [...new Set(listZoneReadings(text).filter((zone) => typeof zone === "string"))];

const isAbbreviation = (word: string): boolean =>
  PLACES.some(([, , known = {}]) => Object.hasOwn(known, word));

/** The zones that a text could mean; none if any part of it cannot be read. */
export function listZoneReadings(text: string): Zone[] {
  const typed = toPlainAscii(text.slice(0, 200));
  const named = cityZone(typed);
  if (named) return [named];
  const [found = "", sign, hours = "0", part = "0"] = OFFSET.exec(typed) ?? [];
  const words = stripFillerWords(typed.replace(found, " "));
  if (found === "") {
    const whole = namedZones(words);
    const [first = [], second = []] = typed
      .split(/[(,]| - | (?=[a-z]{3,4}$)/)
      .map((each) => namedZones(stripFillerWords(each)));
    return whole.length > 0 || first.length === 0 || second.length === 0 ? whole : [...first, ...second];
  }
  const minutes = MINUTES_TYPED.get(part);
  if (minutes === undefined || Number(hours) > 14 || /\d/.test(words)) return [];
  const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + minutes) || 0;
  // A text like "(UTC+01:00) Amsterdam" shows the winter offset all year, so the city's own zone is a candidate too.
  const place = isAbbreviation(words) ? [] : [words, words.split(" ")[0] ?? ""].flatMap(namedZones);
  return [offset, ...place.filter((zone) => typeof zone === "string").slice(0, 1)];
}

/** Whether a text names a zone and nothing else. */
export const looksLikeZone = (text: string): boolean =>
  /\/|utc|gmt|^aoe$/i.test(text) || isAbbreviation(text.toLowerCase())
    ? listZoneReadings(text).length > 0
    : false;

/** The zone that a line such as "All times are in CEST (UTC+2)" names. */
export function findZoneInLine(line: string): string | undefined {
  if (ANYWHERE.test(line)) return "AoE";
  const offset = /\b(?:UTC|GMT)\b(?: ?[+\p{Pd}−] ?\d[\d:.]*(?<!\.))?|\b[A-Z][a-z]+\/[A-Z][a-z_]+\w*/u.exec(
    line,
  )?.[0];
  if (offset && (!offset.includes("/") || looksLikeZone(offset))) return offset;
  const abbreviation = line.match(/\b[A-Z]{3,4}\b/g)?.find(looksLikeZone);
  if (abbreviation && /\btime|\bday\b|day,/i.test(line)) return abbreviation;
  const said =
    /\b(?:times? (?:are|is|given|shown|listed)|time ?zone)\b(?: (?:given|shown|listed|is|in))*:? (.+?)\.?\)?$/i.exec(
      line.slice(0, 300),
    )?.[1];
  return said && listZoneReadings(said).length > 0 ? said : undefined;
}

export const offsetOn = (date: string, zone: Zone): number =>
  getZoneOffset(zone, Date.parse(`${date}T12:00Z`));

/**
 * Reads a text as a time zone. If it could mean different offsets on that date and the edition's zone is none of them,
 * it asks.
 */
export function readZone(text: string, date: string, { zone, names, asked }: ZoneContext): Zone {
  const words = stripFillerWords(toPlainAscii(text));
  if (/^(?:local|conference|venue|event)$/.test(words)) return asked ?? zone;
  if (names.some((name) => stripFillerWords(toPlainAscii(name)) === words)) return zone;
  const readings = listZoneReadings(text);
  const [first] = readings;
  if (first === undefined) {
    throw new ImportError(
      `${quote(text)} cannot be read as a time zone.`,
      "Type it like Europe/Lisbon or UTC+5:30.",
    );
  }
  const offsets = new Set(readings.map((reading) => offsetOn(date, reading)));
  if (offsets.size === 1) return first;
  const settled = [asked, zone].find((each) => each !== undefined && offsets.has(offsetOn(date, each)));
  if (settled !== undefined) return settled;
  const meant = [...offsets].map((offset) => {
    const timeZone = zoneName(readings.find((each) => offsetOn(date, each) === offset) ?? offset).replace(
      "−",
      "-",
    );
    return [timeZone, `At ${zoneName(offset)}`, { timeZone }] as const;
  });
  const typed = quote(text.length < 5 ? text.toUpperCase() : text);
  const hours = joinWords([...offsets].map(zoneName), "or");
  throw createChoiceError("zone", words, `${typed} could mean ${hours} on that day. Which is it?`, meant);
}
