import * as z from "zod";
import { pageAnchor, paginate } from "../../lib/search/paging";
import { personName, sample, text } from "../model/fields";
import type { List } from "./list";
import { decisionColumns, nameColumns, placeColumn, TOTALS } from "./sheet-columns";
import { getPersonName, textKey } from "./sheet-keys";

const entry = z.object({
  id: text("The ambassador's public id."),
  name: personName,
  university: text("Their university."),
  sample,
});

export type Ambassador = z.infer<typeof entry>;

const byNameAndUniversity = ({ name, university }: Partial<Ambassador>): string =>
  `${textKey(name)}\n${textKey(university)}`;

export const ambassadors: List<typeof entry, { ambassadors: Ambassador }> = {
  label: "Ambassadors",
  singular: "ambassador",
  entry,
  ids: "exact",
  newEdition: "empty",
  sheetName: /amba/i,
  sheet: {
    columns: {
      // A "Student ID", an "ID Number" or a row count must not become a public id unasked.
      id: {
        holds: "id",
        headers: ["id|(?:(?:campus )?ambassador|ca|public) id(?: no| number)?|ambassador (?:code|no|number)"],
      },
      ...nameColumns("(?:campus )?ambassadors?|student|applicant|participant"),
      university: { ...placeColumn, required: true, example: "Their university" },
      ...decisionColumns,
    },
    totals: TOTALS,
    matching: () => ({
      title: getPersonName,
      repeat: byNameAndUniversity,
      steps: [{ key: byNameAndUniversity, several: "stop" }],
      newIds: "counted",
    }),
  },

  anchors: ({ json }) =>
    Array.from({ length: paginate(json.ambassadors.valid ?? [], 1).pageCount }, (_, index) =>
      pageAnchor(index + 1),
    ),
};
