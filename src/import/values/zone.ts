import { memoise } from "../../lib/util/memoise";
import { findCityZones } from "../../content/city-zones";
import { isTimeZone } from "../../content/time";
import { joinWords, quote } from "../../content/wording";
import { ImportError, openChoice } from "../import-error";
import { getZoneOffset, type Zone, zoneName } from "./moment";
import { plainTyping } from "./text";
import { PLACES } from "./zone-names";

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

const wordsOf = (text: string): string =>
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

/** People type "CET" and "EST" in summer too, so an abbreviation stands for its hours or for its place. */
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

/** The zones with a name among a text's readings: "EST" gives New York's, and "BST" London's and Dhaka's. */
export const findNamedZones = (text: string): string[] =>
  isTimeZone(text) ? [text] : [...new Set(zoneReadings(text).filter((zone) => typeof zone === "string"))];

const isAbbreviation = (word: string): boolean =>
  PLACES.some(([, , known = {}]) => Object.hasOwn(known, word));

/** The zones that a text could mean; none if any part of it cannot be read. */
export function zoneReadings(text: string): Zone[] {
  const typed = plainTyping(text.slice(0, 200));
  const named = cityZone(typed);
  if (named) return [named];
  const [found = "", sign, hours = "0", part = "0"] = OFFSET.exec(typed) ?? [];
  const words = wordsOf(typed.replace(found, " "));
  if (found === "") {
    const whole = namedZones(words);
    const [first = [], second = []] = typed
      .split(/[(,]| - | (?=[a-z]{3,4}$)/)
      .map((each) => namedZones(wordsOf(each)));
    return whole.length > 0 || first.length === 0 || second.length === 0 ? whole : [...first, ...second];
  }
  const minutes = MINUTES_TYPED.get(part);
  if (minutes === undefined || Number(hours) > 14 || /\d/.test(words)) return [];
  const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + minutes) || 0;
  // A menu's "(UTC+01:00) Amsterdam" gives the hours of winter all year round.
  const place = isAbbreviation(words) ? [] : [words, words.split(" ")[0] ?? ""].flatMap(namedZones);
  return [offset, ...place.filter((zone) => typeof zone === "string").slice(0, 1)];
}

/** Whether a text names a zone and nothing else. */
export const looksLikeZone = (text: string): boolean =>
  /\/|utc|gmt|^aoe$/i.test(text) || isAbbreviation(text.toLowerCase())
    ? zoneReadings(text).length > 0
    : false;

/** The zone that a line such as "All times are in CEST (UTC+2)" names. */
export function zoneInLine(line: string): string | undefined {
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
  return said && zoneReadings(said).length > 0 ? said : undefined;
}

export const offsetOn = (date: string, zone: Zone): number =>
  getZoneOffset(zone, Date.parse(`${date}T12:00Z`));

/** The zone that a text means on a date. It is read whole, and a doubt is never settled by a guess. */
export function readZone(text: string, date: string, { zone, names, asked }: ZoneContext): Zone {
  const words = wordsOf(plainTyping(text));
  if (/^(?:local|conference|venue|event)$/.test(words)) return asked ?? zone;
  if (names.some((name) => wordsOf(plainTyping(name)) === words)) return zone;
  const readings = zoneReadings(text);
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
  throw openChoice("zone", words, `${typed} could mean ${hours} on that day. Which is it?`, meant);
}
