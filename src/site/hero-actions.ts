import type { Event } from "../content/model";
import { readDeadline } from "../content/time";
import { getZone } from "./edition-time";

interface Span {
  from: number;
  until: number;
}

export interface HeroAction extends Partial<Span> {
  label: string;
  url: string;
}

/** The parts of `span` that any of `others` covers. */
function overlapsOf(span: Span, others: readonly Span[]): Span[] {
  const parts: Span[] = [];
  for (const other of [...others].sort((a, b) => a.from - b.from)) {
    const from = Math.max(span.from, other.from, parts.at(-1)?.until ?? -Infinity);
    const until = Math.min(span.until, other.until);
    if (from < until) parts.push({ from, until });
  }
  return parts;
}

const ifFinite = (moment: number): number | undefined => (Number.isFinite(moment) ? moment : undefined);

/** The buttons beside Register Now. Without registration the first open action takes its place, and is left out. */
export function listHeroActions(event: Event): HeroAction[] {
  const actions = (event.actions ?? []).map(({ label, url, opens = "", closes = "" }) => ({
    label,
    url,
    from: readDeadline(opens, getZone(event))?.from ?? -Infinity,
    until: readDeadline(closes, getZone(event))?.until ?? Infinity,
  }));
  return actions.flatMap((action, index) =>
    (event.registration ? [action] : overlapsOf(action, actions.slice(0, index))).map(({ from, until }) => ({
      ...action,
      from: ifFinite(from),
      until: ifFinite(until),
    })),
  );
}
