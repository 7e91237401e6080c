import { isTimeZone } from "../../content/time";
import { quote } from "../../content/wording";
import { getCachedOffset, toInstant, parseMoment } from "../../lib/time/moment";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { FrabFile } from "./frab-file";

const canonical = (timeZone: string): string =>
  new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;

function zoneFromOffsets(source: FrabFile, editionZone: string | undefined): string {
  const moments = [...new Set(source.talks.map(({ date = "" }) => date))]
    .flatMap((date) => parseMoment(date) ?? [])
    .filter(({ offset }) => offset !== undefined);
  const fits = (zone: string): boolean =>
    moments.every((moment) => getCachedOffset(toInstant(moment, zone), zone) === moment.offset);
  if (editionZone !== undefined && fits(editionZone)) return editionZone;

  const [offset, otherOffset] = new Set(moments.map((moment) => moment.offset));
  if (offset !== undefined && otherOffset === undefined && offset % 60 === 0) {
    // The signs of these names are the reverse of the usual ones.
    const fixed = offset === 0 ? "UTC" : `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset) / 60}`;
    if (isTimeZone(fixed)) return fixed;
  }
  const fitting = moments.length > 0 ? Intl.supportedValuesOf("timeZone").filter(fits) : [];
  const hint = fitting.length > 1 ? ` These fit, for example: ${fitting.slice(0, 5).join(", ")}.` : "";
  throw new ImportError(
    `The export names no known time zone, and its times do not settle one.${hint}`,
    "Say which zone it is.",
    { timeZone: fitting[0] ?? "Europe/Lisbon" },
  );
}

/** The zone that the edition has after the import. */
export function chooseZone(source: FrabFile, { edition, askedZone, problems }: Job): string {
  if (typeof askedZone === "number" && askedZone !== 0) {
    throw new ImportError(
      "An export gives the edition its zone, so an offset is not enough.",
      "Name a zone like Europe/Lisbon.",
    );
  }
  const editionZone = edition.read("event").value.timeZone;
  const named = [askedZone === 0 ? "UTC" : askedZone, source.zoneName].find(
    (zone) => typeof zone === "string" && isTimeZone(zone),
  );
  if (typeof named !== "string") {
    const zone = zoneFromOffsets(source, editionZone);
    const lack = source.zoneName
      ? `'s time zone ${quote(source.zoneName)} is unknown`
      : " names no time zone";
    problems.note(`The export${lack}; ${zone} fits its times and is used.`, {
      to: "give another",
      use: "timeZone",
    });
    return zone;
  }
  return editionZone !== undefined && canonical(editionZone) === canonical(named) ? editionZone : named;
}
