import zoneGroups from "@vvo/tzdb/raw-time-zones.json";
import { groupBy } from "../lib/util/group-by";
import { fold } from "../lib/search/fold-text";
import { MORE_PLACES } from "../lib/time/zone-search";
import { isTimeZone } from "./time";

/** Normalises a city's name, so that "Washington, D.C." equals "washington dc". */
const toKey = (city: string): string => fold(city).replace(/[^\p{L}\d]/gu, "");

let cities: Map<string, { zone: string }[]> | undefined;

/** The zones of the cities that have exactly this name. Unlike the visitor's search, it never guesses from a beginning. */
export function findCityZones(name: string): string[] {
  cities ??= groupBy(
    zoneGroups.flatMap(({ name: zone, mainCities }) =>
      [...mainCities, ...(MORE_PLACES[zone]?.split(", ") ?? [])].map((city) => ({ zone, city })),
    ),
    ({ city }) => toKey(city) || undefined,
  );
  return [...new Set(cities.get(toKey(name))?.map(({ zone }) => zone))].filter(isTimeZone);
}
