import type * as z from "zod";
import type { Holds } from "../model/fields";
import { nearMiss } from "../near-miss";
import { isDate, isMoment } from "../time";
import { didYouMean, joinWords, quote } from "../wording";
import { type JsonPath, getLastKey } from "./json-path";
import { isEmailAddress } from "./unknown-key";

const TYPES: Record<string, readonly [name: string, fix: string]> = {
  string: ["a text", "Write it as a text in double quotes."],
  number: ["a whole number", "Write it in digits alone, like 45."],
  int: ["a whole number", "Write it in digits alone, like 45."],
  boolean: ["true or false", "Write true or false."],
  array: ["a list", "Put it between [ and ], with commas between the entries."],
  object: ["a group of fields", 'Write it like { "name": "value" }.'],
};

function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "a group of fields" : String(value);
}

function subjectOf(path: JsonPath): string {
  const key = getLastKey(path);
  if (key === undefined) return path.length ? "This entry" : "This file";
  return typeof path.at(-1) === "number" ? `An entry of "${key}"` : `"${key}"`;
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

/** Only the year-first form: 01/02 could be either month. */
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

/** Says in an editor's words what zod found at `path`. */
export function fieldWording(issue: z.core.$ZodIssue, path: JsonPath, value: unknown): [string, string] {
  const subject = subjectOf(path);
  const isEntry = typeof path.at(-1) === "number";
  if (value === undefined) return [`${subject} is missing.`, `Add "${getLastKey(path)}" to this entry.`];
  if (value === null || value === "") {
    return [`${subject} is empty.`, isEntry ? "Fill it in or remove it." : "Fill it in; it is required."];
  }
  const mustBe = (expected: string): string => `${subject} is ${describe(value)}, but must be ${expected}.`;
  switch (issue.code) {
    case "invalid_type": {
      const [name, fix] = TYPES[issue.expected] ?? [issue.expected, "Correct it."];
      return [mustBe(name), fix];
    }
    case "too_small":
      return [mustBe(`at least ${issue.minimum}`), "Correct it."];
    case "too_big":
      return issue.origin === "string"
        ? [mustBe(`at most ${issue.maximum} characters long`), "Shorten it."]
        : [mustBe(`at most ${issue.maximum}`), "Correct it."];
    case "invalid_value": {
      const options = issue.values.map(String);
      const fix = didYouMean(nearMiss(String(value), options), "Correct it or leave it out.");
      return [mustBe(joinWords(options.map(quote), "or")), fix];
    }
  }
  const isEmail = issue.code === "invalid_format" && issue.format === "email";
  const expected = isEmail ? 'an e-mail address like "name@example.org"' : issue.message;
  const holds = issue.code === "custom" ? (issue.params?.holds as Holds | undefined) : undefined;
  if (holds === "id") {
    return [
      `${subject} is ${describe(value)}, but may hold ${expected}.`,
      'Put "-" in place of anything else.',
    ];
  }
  if (holds && (holds === "moment" || DAY_FIELDS.includes(holds))) {
    const day = /^\d{4}-\d\d-\d\d/.exec(String(value))?.[0];
    if (day && !isDate(day)) {
      return [`${subject} is ${describe(value)}, but the calendar has no such day.`, "Write year-month-day."];
    }
  }
  return [
    mustBe(expected),
    didYouMean(holds && guessValue(String(value), getLastKey(path), holds), "Write it in that form."),
  ];
}
