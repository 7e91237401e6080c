import zoneGroups from "@vvo/tzdb/raw-time-zones.json";
import { fold } from "../../lib/search/fold-text";
import { readOffset } from "../../lib/time/zone-search";
import { formatOffset, isKnownZone, getOffset, getZoneCity } from "../../lib/time/zones";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";

/** Normalises a zone's name, so that "Bangladesh Standard Time" equals "bangladesh". */
const normaliseName = (name: string): string =>
  fold(name).replace(/ (standard |summer |daylight )?time$/, "");

/** The initials of the zone's English names. For example, "BST" is valid for Bangladesh, and "PT" for Portugal. */
function listInitials(zone: string, instant: number): string[] {
  return (["long", "longGeneric"] as const).map((timeZoneName) => {
    const parts = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName }).formatToParts(instant);
    const name = parts.find(({ type }) => type === "timeZoneName")?.value ?? "";
    return name.replace(/[^A-Z]/g, "").toLowerCase();
  });
}

/** The offsets of all the places and zones that a label may mean. None for a label that names nothing known. */
function listPossibleOffsets(label: string, instant: number): number[] {
  const offset = /^(utc|gmt)$/.test(label) ? 0 : readOffset(label);
  if (offset !== undefined) return [offset];
  return zoneGroups
    .filter(({ name, countryCode, countryName, mainCities, abbreviation, alternativeName }) =>
      [getZoneCity(name), countryCode, countryName, abbreviation, alternativeName, ...mainCities].some(
        (each) => normaliseName(each) === label,
      ),
    )
    .flatMap(({ name }) => (isKnownZone(name) ? getOffset(instant, name) : []));
}

/** Warns if a zone's label names a place with another offset than `timeZone`, as happens when a file is copied. */
export function checkZoneLabels(event: JsonFile<"event">, problems: ProblemList): void {
  const { timeZone, days } = event.valid ?? {};
  const instant = Date.parse(`${days?.[0]}T12:00Z`);
  if (!timeZone || Number.isNaN(instant)) return;
  for (const key of ["timeZoneLabel", "timeZoneName"] as const) {
    const typed = event.valid?.[key];
    if (!typed) continue;
    const [label, own] = [normaliseName(typed), getOffset(instant, timeZone)];
    const meant = listPossibleOffsets(label, instant);
    if (meant.length === 0 || meant.includes(own) || listInitials(timeZone, instant).includes(label))
      continue;
    problems.warning(event.locate(key), "wrong-zone-label", {
      key,
      text: typed,
      meant: formatOffset(meant[0] ?? 0),
      zone: timeZone,
      offset: formatOffset(own),
    });
  }
}
