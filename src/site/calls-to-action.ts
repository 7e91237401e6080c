import type { Event } from "../content/model";
import { readDeadline } from "../content/time";
import { formatIsoDate } from "../lib/time/moment";
import { isDuring, type Period } from "../lib/time/period";
import { getZone } from "./edition-time";
import type { Locale } from "./locale";

export type RegistrationState = "soon" | "open" | "closed";

/** Splits time into the periods in which registration is "soon", "open" and "closed". Empty periods are left out. */
function listRegistrationPeriods({ from, until }: Period): (Period & { kind: RegistrationState })[] {
  const closes = until ?? undefined;
  const opens = from ?? undefined;
  const periods = [
    opens !== undefined && ({ kind: "soon", until: Math.min(opens, closes ?? opens) } as const),
    (opens ?? -Infinity) < (closes ?? Infinity) && ({ kind: "open", from: opens, until: closes } as const),
    closes !== undefined && ({ kind: "closed", from: closes } as const),
  ];
  return periods.filter((period) => period !== false);
}

/**
 * Splits time into periods, each with the action that is the main button then: the first one that is open. If none
 * is, `action` is undefined.
 */
function listMainActionPeriods<T extends Period>(actions: readonly T[]): (Period & { action?: T })[] {
  const moments = actions.flatMap(({ from, until }) => [from ?? [], until ?? []].flat());
  const starts = [undefined, ...new Set(moments.sort((a, b) => a - b))]
    .map((from) => ({ from, action: actions.find((action) => isDuring(action, from ?? -Infinity)) }))
    .filter(({ action }, index, all) => index === 0 || action !== all[index - 1]?.action);
  return starts.map((start, index) => ({ ...start, until: starts[index + 1]?.from }));
}

interface Span {
  from: number;
  until: number;
}

export interface HeroAction extends Partial<Span> {
  label: string;
  url: string;
}

/** The parts of `span` that any of `others` covers. */
function findOverlaps(span: Span, others: readonly Span[]): Span[] {
  const parts: Span[] = [];
  for (const other of [...others].sort((a, b) => a.from - b.from)) {
    const from = Math.max(span.from, other.from, parts.at(-1)?.until ?? -Infinity);
    const until = Math.min(span.until, other.until);
    if (from < until) parts.push({ from, until });
  }
  return parts;
}

const keepIfFinite = (moment: number): number | undefined => (Number.isFinite(moment) ? moment : undefined);

/**
 * Lists the buttons beside Register Now. If there is no registration, the first open action is the main button, so
 * it is left out here.
 */
export function listHeroActions(event: Event): HeroAction[] {
  const actions = (event.actions ?? []).map(({ label, url, opens = "", closes = "" }) => ({
    label,
    url,
    from: readDeadline(opens, getZone(event))?.from ?? -Infinity,
    until: readDeadline(closes, getZone(event))?.until ?? Infinity,
  }));
  return actions.flatMap((action, index) =>
    (event.registration ? [action] : findOverlaps(action, actions.slice(0, index))).map(
      ({ from, until }) => ({
        ...action,
        from: keepIfFinite(from),
        until: keepIfFinite(until),
      }),
    ),
  );
}

/** What the main button shows during one period. Without a `url`, it links to the contact page. */
export interface CallToAction extends Period {
  kind: RegistrationState | "action" | "contact";
  label: string;
  url?: string;
}

export function listCallsToAction(event: Event, { t, dates }: Locale): CallToAction[] {
  const { registration = {}, actions = [] } = event;
  const zone = getZone(event);
  const readPeriod = ({ opens = "", closes = "" }): Period => ({
    from: readDeadline(opens, zone)?.from,
    until: readDeadline(closes, zone)?.until,
  });

  if (registration.url || registration.opens || registration.closes) {
    const open = readPeriod(registration);
    const date = open.from ? dates.date(formatIsoDate(open.from, zone)) : "";
    return listRegistrationPeriods(open).map((period) => ({
      ...period,
      label: t(`registration.${period.kind}`, { date }),
      url: period.kind === "open" ? registration.url : undefined,
    }));
  }
  return listMainActionPeriods(actions.map((action) => ({ ...action, ...readPeriod(action) }))).map(
    ({ action, ...period }) => ({
      ...period,
      kind: action ? "action" : "contact",
      label: action?.label ?? t("registration.open"),
      url: action?.url,
    }),
  );
}
