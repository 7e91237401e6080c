import { isImageName } from "../../content/read/file-names";
import type { CellKind } from "../lists/types";
import { tryToRead } from "../import-error";
import { describesAPerson, hasTitleWords, isNames, POST } from "../values/names";
import { findDatePart, looksLikeDate } from "../values/date";
import { parseDecision, parseFlag } from "../values/decision";
import { isOnlyALength, looksLikeTime, readDuration, readTimeCell } from "../values/time";
import { isPrivate } from "../values/headers";
import { stripStyling } from "../values/markup";
import { findLanguage } from "../../content/language-names";
import { looksLikeLink, readLink } from "../values/links";
import { looksLikeZone } from "../values/zone";
import type { Column, Layout } from "./types";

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
  /\d[/.-]\d+[/.-]\d|\d,? [a-z]{3}|[a-z]{3}\.? \d|\d[月월] ?\d/i.test(text) && text.length < 100;
const isDay = (text: string): boolean => findDatePart(text.replace(/[T ]\d\d?:\d\d.*/, "")) !== undefined;
const isClock = (text: string): boolean =>
  looksLikeTime(text) || (!/[a-z]{3}|\d{5}/i.test(text) && tryToRead(() => readTimeCell(text)) !== undefined);

export const isDeadline = (text: string): boolean =>
  isDated(stripStyling(text)) &&
  (isDay(text) || /\d{4}|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec/i.test(text));

export const isPrice = (text: string): boolean =>
  /^\P{Nd}{0,8}\p{Nd}[\p{Nd},.'’\s]*\P{Nd}{0,20}$|^free\b/iu.test(text) ||
  /^(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}) ?\p{Nd}|^\p{Nd}[\p{Nd},.'’\s]*(?:\p{Sc}|[A-Z]{3}\b)/u.test(text);

/** For each kind of cell, a test that at least half of a column's values must pass before its header is believed. */
const NEEDS: Partial<Record<CellKind, (text: string) => boolean>> = {
  name: isWords,
  namePart: isWords,
  names: isWords,
  post: isWords,
  markdown: isWords,
  format: (text) => isWords(text) && !isOnlyALength(text),
  title: (text) => isWords(text) && !(looksLikeDate(text) && /\d/.test(text)),
  text: (text) => !looksLikeLink(text),
  place: (text) => !looksLikeLink(text),
  flag: (text) => parseFlag(text) !== undefined,
  price: isPrice,
  language: (text) => findLanguage(text) !== undefined,
  deadline: isDeadline,
  day: (text) => isDay(text) || /^\d\d?$/.test(text),
  time: isClock,
  duration: (text) => tryToRead(() => readDuration(text)) !== undefined || /^\d[.,]\d+$/.test(text),
  decision: (text) => parseDecision(text) !== undefined,
};

export const mostValuesFit = ({ values }: Column, fits: (text: string) => unknown = () => false): boolean =>
  values.length > 0 && values.filter(fits).length * 2 >= values.length;

const isAboutTalks = (column: Column): boolean =>
  /\b(?:talk|session|topic|presentation)\b/.test(column.words) ||
  (column.words === "title" && !mostValuesFit(column, isPost));

/** Whether a column's values can be those of a field. `isSure` says that its header leaves no doubt. */
export function suits(column: Column, holds: CellKind, isSure: boolean, all: readonly Column[]): boolean {
  // "Title" may head forms of address, people's posts or the titles of talks.
  if (holds === "post" && column.words === "title") {
    const isOfTalk =
      all.some(({ words }) => ABOUT_A_TALK.test(words)) ||
      mostValuesFit(column, (text) => text.split(" ").length > 4);
    if (
      mostValuesFit(column, (text) => HONORIFIC.test(text)) ||
      (isOfTalk && !mostValuesFit(column, (text) => POST.test(text)))
    )
      return false;
  }
  if (holds === "title" && column.words === "title" && mostValuesFit(column, isPost)) return false;
  // Beside a talk's title, "Description" is more likely its abstract than its speaker's biography.
  if (holds === "markdown" && !isSure && /^(?:desc|summary)/.test(column.words))
    return !all.some(isAboutTalks);
  if (holds === "format" && !isSure)
    return mostValuesFit(column, (text) => FORMAT.test(text) && isWords(text));
  if (holds === "link" && !isSure) return column.values.some((text) => tryToRead(() => readLink(text)));
  if (holds === "links" && !isSure) return mostValuesFit(column, looksLikeLink);
  return mostValuesFit(column, NEEDS[holds] ?? Boolean);
}

/** The columns that no field has yet, and that may be published. */
export function listFreeColumns({ columns, mapping, across }: Layout): Column[] {
  const used = new Set(
    [...[...mapping.values()].flat(), ...across].flatMap(({ index, timesAt }) => [index, timesAt]),
  );
  return columns.filter(({ index, header }) => !used.has(index) && !isPrivate(header));
}

const isPicture = (text: string): boolean => isImageName(text.replace(/\?.*/, ""));

/**
 * Tests that recognise a kind of cell from the values alone, whatever the header says. The most reliable come first.
 */
export const LOOKS: Partial<Record<CellKind, (text: string) => boolean>> = {
  decision: (text) =>
    text.length < 60 && /^(?:\w+ )?(?:accept|reject|declin|withdraw)(?:e|ed|n)?\b/i.test(text),
  zone: looksLikeZone,
  time: looksLikeTime,
  duration: (text) => /^\d+ ?(?:min|h)[a-z\d .]*$/i.test(text),
  day: (text) => /\p{L}|\d\D\d+\D\d/u.test(text) && isDay(text),
  deadline: isDeadline,
  portrait: isPicture,
  image: isPicture,
  links: looksLikeLink,
  link: looksLikeLink,
  id: (text) => /^\d{1,5}$/.test(text),
  name: isNames,
  names: (text) => isNames(text) && !hasTitleWords(text),
  place: (text) => text.length < 200 && describesAPerson(text),
  post: (text) => /\b(?:chairs?|member)\b/i.test(text),
  title: (text) => /^[^<]+ /.test(text) && text.length < 200 && !isNames(text) && !looksLikeDate(text),
};
