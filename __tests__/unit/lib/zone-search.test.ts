import zoneGroups from "@vvo/tzdb/raw-time-zones.json";
import { findPlaces, MORE_PLACES, TIME_NAMES } from "../../../src/lib/time/zone-search";
import { formatOffset, getOffset } from "../../../src/lib/time/zones";

const JULY = Date.parse("2025-07-01");

test.each([
  ["Lima", "Lima, Peru", "UTC−5"],
  ["peru", "Lima, Peru", "UTC−5"],
  ["India", "Kolkata, India", "UTC+5:30"],
  ["delhi", "Delhi, India", "UTC+5:30"],
  ["Kyiv", "Kyiv, Ukraine", "UTC+3"],
  ["kiev", "Kyiv, Ukraine", "UTC+3"],
  ["sao paulo", "São Paulo, Brazil", "UTC−3"],
  ["Lima, Peru", "Lima, Peru", "UTC−5"],
  ["America/New_York", "New York, United States", "UTC−4"],
  ["usa", "New York, United States", "UTC−4"],
  ["UK", "London, United Kingdom", "UTC+1"],
  ["beijing", "Beijing, China", "UTC+8"],
  ["utc", "UTC", "UTC"],
  ["Peru Lima", "Lima, Peru", "UTC−5"],
  ["Houston, Texas", "Houston, United States", "UTC−5"],
  ["UTC-5", "UTC−5", "UTC−5"],
  ["gmt +03:00", "UTC+3", "UTC+3"],
  ["+5:30", "Kolkata, India", "UTC+5:30"],
  ["Boston", "Boston, United States", "UTC−4"],
  ["Boston, MA", "Boston, United States", "UTC−4"],
  ["Washington", "Washington, United States", "UTC−4"],
  ["Washington, D.C.", "Washington DC, United States", "UTC−4"],
  ["washington state", "Washington State, United States", "UTC−7"],
  ["Kyoto", "Kyoto, Japan", "UTC+9"],
  ["geneva", "Geneva, Switzerland", "UTC+2"],
  ["BST", "London, United Kingdom", "UTC+1"],
  ["CEST", "Berlin, Germany", "UTC+2"],
  ["AEDT", "Sydney, Australia", "UTC+10"],
  ["AoE", "UTC−12", "UTC−12"],
  ["EST", "New York, United States", "UTC−4"],
  ["PDT", "Los Angeles, United States", "UTC−7"],
  ["IST", "Kolkata, India", "UTC+5:30"],
])("%p finds %s first", (typed, label, offset) => {
  const [place] = findPlaces(zoneGroups, typed, "en", JULY);
  expect([place.label, formatOffset(getOffset(JULY, place.zone))]).toEqual([label, offset]);
});

test("an abbreviation with several meanings offers each", () => {
  const zones = findPlaces(zoneGroups, "bst", "en", JULY).map(({ zone }) => zone);
  expect(zones.slice(0, 2)).toEqual(["Europe/London", "Asia/Dhaka"]);
});

test("every name in our own tables belongs to a zone that the library has", () => {
  const known = zoneGroups.map(({ name }) => name);
  expect(Object.keys({ ...MORE_PLACES, ...TIME_NAMES }).filter((zone) => !known.includes(zone))).toEqual([]);
});

test("a country is found in the site's language too", () => {
  expect(findPlaces(zoneGroups, "alemania", "es", JULY)[0]).toEqual({
    zone: "Europe/Berlin",
    label: "Berlin, Alemania",
  });
});

test.each(["", " ", "Atlantis", "UTC+31", ".*"])("%p finds nothing", (typed) => {
  expect(findPlaces(zoneGroups, typed, "en", JULY)).toEqual([]);
});
