import { memoise } from "../../lib/util/memoise";
import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { Cell } from "../sheet/types";
import { plainTyping } from "../values/text";
import { readZone, type ZoneContext, zoneReadings } from "../values/zone";
import type { Cells } from "./cells";

const TIME_WORDS =
  /\b(?:start\w*|begin\w*|end\w*|finish\w*|from|to|until|times?|timings?|timeslot|slots?|date\w*|deadlines?|when|scheduled?|hours?)\b/g;
const NO_ZONE = new RegExp(
  String.raw`\b(?:at|of|and|the|in|session|talk|presentation|event|proposal|paper|oral|poster|spotlight|demo|workshop|programme|program|approx\w*|tentative|estimated|planned|actual|new(?! york| zealand)|final|exact|revised|optional|required|duration|range|format|day|set|iso|(?:12|24)[ -]?h\w*|h?h[:.]mm(?::ss)?|[ap]m|[dmy]+(?:[/.-][dmy]+)+)\b|e\.g\..*`,
  "g",
);

/** What a header such as "Time (UTC−5)" or "BD Time" says beyond that it holds times. */
const zoneWords = memoise((header: string): string | undefined => {
  const typed = plainTyping(header.slice(0, 200).replace(/([a-z])([A-Z])(?<!AoE)/g, "$1 $2")).replaceAll(
    "_",
    " ",
  );
  const rest = typed.replace(TIME_WORDS, " ");
  // Of a header in another language, only the bracket can be judged.
  const said =
    rest === typed && zoneReadings(typed).length === 0
      ? (/[([](.*)[)\]]|\b(?:utc|gmt)\b.*/.exec(typed)?.[0] ?? "")
      : rest;
  const words = said
    .replace(NO_ZONE, " ")
    .replace(/[()[\]*]|(?<!\w)[/&:](?!\w)/g, " ")
    .replace(/ +/g, " ")
    .trim();
  return /[a-z]|[+-] ?\d/.test(words) ? words : undefined;
});

export function zoneContext({ edition, askedZone }: Job): ZoneContext {
  const { timeZone = "UTC", timeZoneLabel, timeZoneName } = edition.read("event").value;
  return {
    zone: timeZone,
    names: [timeZoneLabel, timeZoneName].flatMap((name) => name ?? []),
    asked: askedZone,
  };
}

/** The zone that a column's header names, unless `--time-zone` overrules it. */
export function headerZone({ header }: Cell, context: ZoneContext): string | undefined {
  const words = context.asked === undefined ? zoneWords(header) : undefined;
  if (words === undefined || zoneReadings(words).length > 0) return words;
  try {
    readZone(words, "2000-01-01", context);
    return words;
  } catch {
    throw new ImportError(
      `The header ${quote(header)} seems to name a time zone that cannot be read.`,
      "Say which zone its times are in.",
      { timeZone: context.zone },
    );
  }
}

/** The zone in the header of a deadline, whose other words may be anything: "Extended deadline (AoE)". */
export const deadlineZone = (header: string, context: ZoneContext): string | undefined =>
  context.asked === undefined
    ? (/\b(?:UTC|GMT|AoE|anywhere on earth)\b[^)\]]*/i.exec(header)?.[0] ??
      header.match(/(?<=\()[^()]+(?=\))/g)?.find((aside) => zoneReadings(aside).length > 0))
    : undefined;

/** The zone of a time that has none in its own cell: that of its row, of its header, or of a line in the sheet. */
export const zoneBeside = (
  cells: Cells,
  ofHeader: () => string | undefined,
  context: ZoneContext,
): string | undefined =>
  cells.all("timeZone")[0]?.text ?? ofHeader() ?? (context.asked === undefined ? cells.row.zone : undefined);
