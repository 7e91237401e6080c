import type { Event } from "../content/model";
import { readDeadline } from "../content/time";
import { firstOpenPeriods, registrationPeriods, type RegistrationState } from "../lib/page/calls-to-action";
import { formatIsoDate } from "../lib/time/moment";
import type { Period } from "../lib/time/period";
import { getZone } from "./edition-time";
import type { Locale } from "./locale";

/** What stands in the place of Register Now for a time. Without a `url`, a link leads to the contact page. */
export interface CallToAction extends Period {
  kind: RegistrationState | "action" | "contact";
  label: string;
  url?: string;
}

export function callsToAction(event: Event, { t, dates }: Locale): CallToAction[] {
  const { registration = {}, actions = [] } = event;
  const zone = getZone(event);
  const periodOf = ({ opens = "", closes = "" }): Period => ({
    from: readDeadline(opens, zone)?.from,
    until: readDeadline(closes, zone)?.until,
  });

  if (registration.url || registration.opens || registration.closes) {
    const open = periodOf(registration);
    const date = open.from ? dates.date(formatIsoDate(open.from, zone)) : "";
    return registrationPeriods(open).map((period) => ({
      ...period,
      label: t(`registration.${period.kind}`, { date }),
      url: period.kind === "open" ? registration.url : undefined,
    }));
  }
  return firstOpenPeriods(actions.map((action) => ({ ...action, ...periodOf(action) }))).map(
    ({ action, ...period }) => ({
      ...period,
      kind: action ? "action" : "contact",
      label: action?.label ?? t("registration.open"),
      url: action?.url,
    }),
  );
}
