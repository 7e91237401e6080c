import * as z from "zod";
import { checkDeadline } from "../checks/clock";
import { forEachRepeat } from "../checks/repeats";
import { deadline, sample, text } from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  category: text('Who pays it, such as "Student".'),
  price: text('The price with its currency, such as "EUR 20", or "Free".'),
  period: text('When it applies, such as "Early".').optional(),
  until: deadline("The end of that period.").optional(),
  sample,
});

export type Fee = z.infer<typeof entry>;

export const fees: List<typeof entry, { fees: Fee }> = {
  label: "Fees",
  singular: "fee",
  entry,
  since: 2,
  newEdition: "none",
  page: { linkedFromHome: true },
  sheetName: /fee|price/i,

  check({ json: { fees, event } }, problems) {
    const all = fees.valid ?? [];
    const cells = all.map((fee) => fee?.category && `${fee.category}\n${fee.period ?? fee.until ?? ""}`);
    forEachRepeat(cells, (index, first) => {
      problems.error(fees.locate(index, "category"), "fee-twice", {
        category: all[index]?.category ?? "",
        other: fees.locate(first),
      });
    });

    const ends = all.map(
      (fee, index) => checkDeadline(fee?.until, event, problems, fees, index, "until")?.until,
    );
    forEachRepeat(
      all.map((fee) => fee?.until && fee.period),
      (index, first) => {
        if (ends[index] === ends[first]) return;
        problems.error(fees.locate(index, "until"), "period-ends-differ", {
          period: all[index]?.period ?? "",
          other: fees.locate(first),
        });
      },
    );
  },
};
