import { z } from "zod";
import { personName, sample, text } from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  id: text("The ambassador's public id."),
  name: personName,
  university: text("Their university."),
  sample,
});

export type Ambassador = z.infer<typeof entry>;

export const ambassadors: List<typeof entry> = {
  label: "Ambassadors",
  entry,
  ids: "exact",
  newEdition: "empty",
  sheetName: /amba/i,
};
