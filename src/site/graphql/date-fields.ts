import type { ImportantDate } from "../../content/lists/dates";
import type { Fee } from "../../content/lists/fees";
import { readDeadline } from "../../content/time";
import { readEditionTime, getZone } from "../edition-time";
import { type FeePeriod, buildFeeTable } from "../fee-table";
import { formatDeadline, formatDateSpan, type TimelineEntry, buildTimeline, applyZone } from "../timeline";
import { type EventEntry, getList, getLocale } from "../source";
import type { FieldResolvers, TypeFields } from "./field";

type InZone<T> = T & { zone: string };

const timelineFields: FieldResolvers<InZone<TimelineEntry>> = {
  entry: { type: "DatesJson!" },
  due: { type: "Float!" },
  end: { type: "Float!" },
  nextFrom: { type: "Float" },
  soonFrom: { type: "Float" },
  day: { type: "String!", resolve: ({ first }) => first.date },
  startsAt: { type: "Float", resolve: ({ first }) => (first.form === "day" ? null : first.at) },
  // A deadline without a time passes at midnight in the congress's zone. That may be the afternoon for a visitor,
  // so the exact time is given.
  endsAt: {
    type: "Float",
    resolve: ({ first, last }) => (last || first.form === "day" ? applyZone(last ?? first).at : null),
  },
  isPlainDay: { type: "Boolean!", resolve: ({ first, last }) => !last && first.form === "day" },
  isAoe: { type: "Boolean!", resolve: ({ first, last }) => first.form === "aoe" || last?.form === "aoe" },
  text: {
    type: "String!",
    resolve: (item, _, source) => formatDateSpan(item, item.zone, getLocale(source)),
  },
  wasText: {
    type: "String",
    resolve: ({ entry, zone }, _, source) => {
      const was = readDeadline(entry.was ?? "", zone);
      return was && formatDeadline(was, zone, getLocale(source));
    },
  },
};

const feePeriodFields: FieldResolvers<InZone<FeePeriod>> = {
  name: { type: "String" },
  present: { type: "FeePeriodSpan" },
  endsAt: { type: "Float", resolve: ({ deadline }) => deadline && applyZone(deadline).at },
  untilText: {
    type: "String",
    resolve: ({ deadline, zone }, _, source) =>
      deadline && formatDeadline(applyZone(deadline), zone, getLocale(source)),
  },
};

const editionFields: FieldResolvers<EventEntry> = {
  timeline: {
    type: "[TimelineEntry!]!",
    resolve: (event, _, source) => {
      const zone = getZone(event);
      const entries = getList<ImportantDate>(source, "dates", event.year);
      return buildTimeline(entries, zone).map((item) => ({ ...item, zone }));
    },
  },
  feeTable: {
    type: "FeeTable!",
    resolve: (event, _, source) => {
      const zone = getZone(event);
      const fees = getList<Fee>(source, "fees", event.year);
      const { periods, rows } = buildFeeTable(
        fees,
        zone,
        readEditionTime(event.registration?.closes ?? "", event),
      );
      const sample = fees.some((fee) => fee.sample);
      return { periods: periods.map((period) => ({ ...period, zone })), rows, sample };
    },
  },
};

/** The GraphQL types of the important dates and the fees. */
export const dateTypes: TypeFields = {
  EventJson: editionFields,
  TimelineEntry: timelineFields,
  FeeTable: {
    periods: { type: "[FeePeriod!]!" },
    rows: { type: "[FeeRow!]!" },
    sample: { type: "Boolean!" },
  },
  FeePeriod: feePeriodFields,
  FeePeriodSpan: { from: { type: "Float" }, until: { type: "Float" } },
  FeeRow: { category: { type: "String!" }, prices: { type: "[String]!" } },
};
