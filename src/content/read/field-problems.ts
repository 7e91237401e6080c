import type * as z from "zod";
import type { Holds } from "../model/fields";
import { nearMiss } from "../near-miss";
import type { ProblemList, SourceLocation } from "../problem";
import { isDate, isMoment } from "../time";
import { quote } from "../wording";
import { type JsonPath, getLastKey } from "./json-path";

const CONTACT_KEY =
  /e[\s_-]?mail|^mail|phone|mobile|whats[\s_-]?app|^(tel|cell)(?![a-z])|contact[\s_-]?n[ou]/i;

export const isEmailAddress = (text: string): boolean =>
  text.length < 255 && /^[^\s@:/]+@[^\s@/]+\.[a-z]{2,}$/i.test(text);

const isContactValue = (value: unknown): boolean =>
  typeof value === "string" && (isEmailAddress(value.trim()) || /^(\+\d|0)[\d ()-]{9,18}$/.test(value));

export interface UnknownKey {
  key: string;
  value: unknown;
  known: readonly string[];
  /** The known key that this one is probably a typo for. */
  guess: string | undefined;
}

/** Never repeats the value: a report can end up in a public log. */
export function reportUnknownKey(
  { key, value, known, guess }: UnknownKey,
  place: SourceLocation,
  problems: ProblemList,
): void {
  if (guess !== undefined) {
    problems.error(place, "misspelt-key", { key, guess });
  } else if (CONTACT_KEY.test(key) || isContactValue(value)) {
    problems.warning(place, "contact-key", { key });
  } else {
    problems.warning(place, "unknown-key", { key, known });
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "a group of fields" : String(value);
}

/** What someone who typed a link without its beginning is likely to mean. */
export function guessLink(typed: string): string | undefined {
  if (isEmailAddress(typed)) return `mailto:${typed}`;
  if (/^(\/\/)?([a-z\d-]+\.)+(?!pdf|md|html?|pptx?|docx?)[a-z]{2,}([/?#]\S*)?$/i.test(typed)) {
    return `https://${typed.replace(/^\/\//, "")}`;
  }
  const slug = /^(?:\.\/)?([\w-]+)(?:\/|\.md)?$/.exec(typed)?.[1];
  return slug && `/${slug}/`;
}

/** Only dates that start with the year are guessed, since 01/02 could be in January or February. */
function guessDate(typed: string, key: string | undefined, needsTime: boolean): string | undefined {
  const dashed = typed.replace(
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)/,
    (_, year: string, month: string, day: string) =>
      `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`,
  );
  if (isDate(dashed)) return needsTime ? `${dashed} ${key === "closes" ? "23:59" : "09:00"}` : dashed;
  return needsTime && isMoment(dashed) ? dashed : undefined;
}

const DAY_FIELDS: readonly Holds[] = ["date", "deadline", "opening", "closing"];

function guessValue(typed: string, key: string | undefined, holds: Holds): string | undefined {
  if (holds === "link" || holds === "webAddress") return guessLink(typed);
  if (holds === "colour") return /^([\da-f]{3}){1,2}$/i.test(typed) ? `#${typed}` : undefined;
  if (holds === "moment" || DAY_FIELDS.includes(holds)) return guessDate(typed, key, holds === "moment");
  return holds === "timeZone" ? guessZone(typed) : undefined;
}

export function guessZone(typed: string): string | undefined {
  const zones = Intl.supportedValuesOf("timeZone");
  return (
    nearMiss(typed, zones) ??
    zones.find((zone) => zone.toLowerCase().endsWith(`/${typed.toLowerCase().replaceAll(" ", "_")}`))
  );
}

/** Reports what zod found at `path`, with a guess at what was meant where there is one. */
export function reportIssue(
  issue: z.core.$ZodIssue,
  path: JsonPath,
  value: unknown,
  place: SourceLocation,
  problems: ProblemList,
): void {
  const name = { key: getLastKey(path), isEntry: typeof path.at(-1) === "number" };
  if (value === undefined) return problems.error(place, "missing-value", name);
  if (value === null || value === "") return problems.error(place, "empty-value", name);
  const typed = { ...name, shown: describe(value) };
  switch (issue.code) {
    case "invalid_type":
      return problems.error(place, "wrong-type", { ...typed, expected: issue.expected });
    case "too_small":
      return problems.error(place, "too-small", { ...typed, minimum: Number(issue.minimum) });
    case "too_big":
      return problems.error(place, issue.origin === "string" ? "too-long" : "too-large", {
        ...typed,
        maximum: Number(issue.maximum),
      });
    case "invalid_value": {
      const options = issue.values.map(String);
      return problems.error(place, "not-an-option", {
        ...typed,
        options,
        guess: nearMiss(String(value), options),
      });
    }
  }
  const isEmail = issue.code === "invalid_format" && issue.format === "email";
  const expected = isEmail ? 'an e-mail address like "name@example.org"' : issue.message;
  const holds = issue.code === "custom" ? (issue.params?.holds as Holds | undefined) : undefined;
  if (holds === "id") return problems.error(place, "bad-id", { ...typed, expected });
  const hasDay = holds && (holds === "moment" || DAY_FIELDS.includes(holds));
  const day = hasDay ? /^\d{4}-\d\d-\d\d/.exec(String(value))?.[0] : undefined;
  problems.error(place, "wrong-form", {
    ...typed,
    expected,
    day,
    guess: holds && guessValue(String(value), name.key, holds),
  });
}
