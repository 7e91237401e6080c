import * as z from "zod";
import { pageAnchor, paginate } from "../../lib/search/paging";
import { code, personName, properName, sample } from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  id: code("The ambassador's public id."),
  name: personName,
  university: properName("Their university."),
  sample,
});

export type Ambassador = z.infer<typeof entry>;

export const ambassadors: List<typeof entry, { ambassadors: Ambassador }> = {
  label: "Ambassadors",
  singular: "ambassador",
  entry,
  ids: "exact",
  newEdition: "empty",
  sheetName: /amba/i,

  anchors: ({ json }) =>
    Array.from({ length: paginate(json.ambassadors.valid ?? [], 1).pageCount }, (_, index) =>
      pageAnchor(index + 1),
    ),
};
