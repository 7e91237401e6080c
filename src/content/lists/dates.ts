import * as z from "zod";
import { dateAnchor, datesCalendarPath, groupAnchor } from "../../lib/addresses/routes";
import { groupByLabel } from "../../lib/util/group-by";
import { checkDeadline } from "../checks/clock";
import { addressId, deadline, formerIds, link, markdown, sample, sinceFormat4, text } from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  id: addressId("The date's identity in calendars. Keep it when the date moves."),
  label: text('What happens, such as "Papers are due".').meta({ title: "What happens" }),
  date: deadline('A day, a time, or a day Anywhere on Earth, like "2030-06-15 AoE".'),
  until: deadline("The end, for something that lasts.").optional(),
  was: deadline("The date before it was moved. It is shown struck through.")
    .optional()
    .meta({ title: "Former date" }),
  group: sinceFormat4(text('The call that it belongs to, such as "Workshops".')),
  note: markdown("A line under the date.").optional(),
  url: link("Where to read more, or to act.").optional(),
  formerIds: formerIds(addressId),
  sample,
});

export type ImportantDate = z.infer<typeof entry>;

export const dates: List<typeof entry, { dates: ImportantDate }> = {
  label: "Important dates",
  singular: "date",
  entry,
  since: 2,
  ids: "caseless",
  newEdition: "none",
  page: { linkedFromHome: true },
  sheetName: /dates|deadline/i,

  check({ json: { dates, event } }, problems) {
    dates.valid?.forEach((item, index) => {
      const [date, until, was] = (["date", "until", "was"] as const).map((key) =>
        checkDeadline(item?.[key], event, problems, dates, index, key),
      );
      if (date && until && until.until <= date.at) {
        problems.error(dates.locate(index, "until"), "ends-before-start", {});
      }
      if (date && was?.at === date.at) {
        problems.warning(dates.locate(index, "was"), "same-former-date", {});
      }
    });
  },

  anchors: ({ json }) => [
    ...groupByLabel(json.dates.valid ?? [], (date) => date?.group).map((_, index) => groupAnchor(index)),
    ...(json.dates.valid ?? [])
      .flatMap((date) => [date?.id, ...(date?.formerIds ?? [])])
      .flatMap((id) => (id ? dateAnchor(id) : [])),
  ],
  routes: ({ year, json }) => (json.dates.valid?.length === 0 ? [] : [{ path: datesCalendarPath(year) }]),
};
