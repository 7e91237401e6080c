import * as z from "zod";
import { dateAnchor, datesCalendarPath } from "../../lib/addresses/routes";
import { checkDeadline } from "../checks/clock";
import { addressId, deadline, formerIds, link, markdown, sample, text } from "../model/fields";
import type { List } from "./list";
import { linkTo, zoneColumn } from "./sheet-columns";
import { textKey } from "./sheet-keys";

const entry = z.object({
  id: addressId("The date's identity in calendars. Keep it when the date moves."),
  label: text('What happens, such as "Papers are due".').meta({ title: "What happens" }),
  date: deadline('A day, a time, or a day Anywhere on Earth, like "2030-06-15 AoE".'),
  until: deadline("The end, for something that lasts.").optional(),
  was: deadline("The date before it was moved. It is shown struck through.")
    .optional()
    .meta({ title: "Former date" }),
  note: markdown("A line under the date.").optional(),
  url: link("Where to read more, or to act.").optional(),
  formerIds: formerIds(addressId),
  sample,
});

export type ImportantDate = z.infer<typeof entry>;

const byLabelAndDate = ({ label, date }: Partial<ImportantDate>): string => `${textKey(label)}\n${date}`;

export const dates: List<typeof entry, { dates: ImportantDate }> = {
  label: "Important dates",
  singular: "date",
  entry,
  since: 2,
  ids: "caseless",
  newEdition: "none",
  page: { linkedFromHome: true },
  sheetName: /dates|deadline/i,
  sheet: {
    columns: {
      id: { holds: "addressId", headers: ["id"] },
      label: {
        holds: "title",
        required: true,
        orElse: ["note"],
        headers: [
          "label|event|milestone|what|activity|item|title|name",
          "text|phase|stage|step|task|deadline|important dates?",
        ],
      },
      track: { holds: "text", beside: "label", prefixes: "label", headers: ["track"] },
      date: {
        holds: "deadline",
        required: true,
        orElse: ["time"],
        headers: [
          "(?:new|extended|revised|final) (?:date|deadline)",
          "(?:(?:due |start |deadline )?dates?|deadlines?)(?: aoe| utc| gmt)?|when|due|start|from",
          "day",
        ],
      },
      time: { holds: "time", binding: true, headers: ["time(?: aoe| utc| gmt)?"] },
      timeZone: zoneColumn,
      until: { holds: "deadline", headers: ["until|to|end(?:s| date)?"] },
      was: {
        holds: "deadline",
        headers: ["was|(?:old|original|previous|former|initial)(?: date| deadline)?", "date|deadline"],
      },
      note: { holds: "markdown", headers: ["notes?|description|details"] },
      url: { holds: "link", headers: [`url|link|${linkTo("more")}`] },
    },
    matching: () => ({
      title: ({ label = "" }) => label,
      repeat: byLabelAndDate,
      steps: [{ key: byLabelAndDate }, { key: ({ label }) => textKey(label), several: "pair" }],
      newIds: { fallback: "date" },
    }),
  },

  check({ json: { dates, event } }, problems) {
    dates.valid?.forEach((item, index) => {
      const [date, until, was] = (["date", "until", "was"] as const).map((key) =>
        checkDeadline(item?.[key], event, problems, dates, index, key),
      );
      if (date && until && until.until <= date.at) {
        problems.error(
          dates.locate(index, "until"),
          '"until" is not after "date".',
          "Correct one of the two.",
        );
      }
      if (date && was?.at === date.at) {
        const fix = 'Put the new date in "date" and the old one in "was", or remove "was".';
        problems.warning(dates.locate(index, "was"), '"was" is the same as "date".', fix);
      }
    });
  },

  anchors: ({ json }) =>
    (json.dates.valid ?? [])
      .flatMap((date) => [date?.id, ...(date?.formerIds ?? [])])
      .flatMap((id) => (id ? dateAnchor(id) : [])),
  routes: ({ year, json }) => (json.dates.valid?.length === 0 ? [] : [{ path: datesCalendarPath(year) }]),
};
