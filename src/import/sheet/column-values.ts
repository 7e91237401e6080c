import type { CellKind } from "../../content/lists/sheet";
import { unlessRefused } from "../import-error";
import { describesAPerson, POST } from "../values/affiliations";
import { looksLikeDate, datePart } from "../values/date";
import { decisionIn, flagIn } from "../values/decision";
import { isOnlyALength, readDuration } from "../values/duration";
import { looksLikeLink, readLink } from "../values/links";
import { looksLikeNames } from "../values/names";
import { looksLikeTime, readTimeCell } from "../values/time-cell";
import { looksLikeZone } from "../values/zone";

/** A column as it is judged: by its header, and by its first values. */
export interface Column {
  index: number;
  header: string;
  words: string;
  values: string[];
}

const HONORIFIC = /^(?:(?:dr|prof|mr|mrs|ms|miss|mx|engr)\.? ?)+$/i;
const FORMAT =
  /keynote|talk|workshop|tutorial|panel|poster|break|plenary|oral|demo|social|lecture|session|ceremony/i;
const ABOUT_A_TALK = /\b(?:abstract|slides?|description|recording|session id)\b/;

const isNumber = (text: string): boolean => !/\p{L}/u.test(text);
const isWords = (text: string): boolean =>
  !isNumber(text) && !/^(?:yes|no|true|false)$/i.test(text) && !looksLikeLink(text) && !looksLikeTime(text);
const isPost = (text: string): boolean =>
  HONORIFIC.test(text) || (POST.test(text) && text.split(" ").length <= 6);
const isDated = (text: string): boolean =>
  /\d[/.-]\d+[/.-]\d|\d,? [a-z]{3}|[a-z]{3}\.? \d/i.test(text) && text.length < 80;
const isDay = (text: string): boolean => datePart(text.replace(/[T ]\d\d?:\d\d.*/, "")) !== undefined;
const isClock = (text: string): boolean =>
  looksLikeTime(text) ||
  (!/[a-z]{3}|\d{5}/i.test(text) && unlessRefused(() => readTimeCell(text)) !== undefined);

export const isNames = (text: string): boolean => looksLikeNames(text) && !describesAPerson(text);

export const isDeadline = (text: string): boolean =>
  isDated(text) && (isDay(text) || /\d{4}|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec/i.test(text));

export const isPrice = (text: string): boolean =>
  /^\P{Nd}{0,8}\p{Nd}[\p{Nd},.'’\s]*\P{Nd}{0,20}$|^free\b/iu.test(text) ||
  /^(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}) ?\p{Nd}|^\p{Nd}[\p{Nd},.'’\s]*(?:\p{Sc}|[A-Z]{3}\b)/u.test(text);

/** What most values of a column must be like, for it to give a field, and what to say where they are not. */
const NEEDS: Partial<Record<CellKind, readonly [fits: (text: string) => boolean, complaint: string]>> = {
  name: [isWords, "names"],
  namePart: [isWords, "names"],
  names: [isWords, "names"],
  post: [isWords, "posts or roles"],
  format: [(text) => isWords(text) && !isOnlyALength(text), "kinds of session"],
  title: [(text) => isWords(text) && !(looksLikeDate(text) && /\d/.test(text)), "titles"],
  text: [(text) => !looksLikeLink(text), "words"],
  markdown: [isWords, "texts"],
  flag: [(text) => flagIn(text) !== undefined, "yes or no"],
  price: [isPrice, "prices"],
  deadline: [isDeadline, "dates"],
  day: [(text) => isDay(text) || /^\d\d?$/.test(text), "dates"],
  time: [isClock, "times of day"],
  duration: [
    (text) => unlessRefused(() => readDuration(text)) !== undefined || /^\d[.,]\d+$/.test(text),
    "durations",
  ],
  decision: [(text) => decisionIn(text) !== undefined, "decisions"],
};

export const mostly = ({ values }: Column, fits: (text: string) => boolean): boolean =>
  values.length > 0 && values.filter(fits).length * 2 >= values.length;

/** Why a column's values cannot be those of a field, if that is so. `isSure` says that its header leaves no doubt. */
export function misfit(
  column: Column,
  holds: CellKind,
  isSure: boolean,
  all: readonly Column[],
): string | undefined {
  if (holds === "post" && column.words === "title") {
    if (mostly(column, (text) => HONORIFIC.test(text))) return "it holds forms of address, not posts";
    const isOfTalk =
      all.some(({ words }) => ABOUT_A_TALK.test(words)) ||
      mostly(column, (text) => text.split(" ").length > 4);
    if (isOfTalk && !mostly(column, (text) => POST.test(text)))
      return "it seems to be the title of a talk, not a post";
  }
  if (holds === "title" && column.words === "title" && mostly(column, isPost))
    return "it seems to hold the posts of people";
  if (holds === "format" && !isSure && !mostly(column, (text) => FORMAT.test(text)))
    return "it holds no kinds of session";
  if (holds === "link" && !isSure && !column.values.some((text) => unlessRefused(() => readLink(text))))
    return "it holds no links";
  const [fits, what] = NEEDS[holds] ?? [];
  return !fits || mostly(column, fits) ? undefined : `its values are not ${what}`;
}

/** The values that give a column away whatever its header says. */
export const TELLTALES: Partial<Record<CellKind, (text: string) => boolean>> = {
  time: looksLikeTime,
  zone: looksLikeZone,
  duration: (text) => /^\d+ ?(?:min|h)[a-z\d .]*$/i.test(text) && !looksLikeTime(text),
  decision: (text) =>
    text.length < 60 && /^(?:\w+ )?(?:accept|reject|declin|withdraw)(?:e|ed|n)?\b/i.test(text),
};
