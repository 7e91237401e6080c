import * as z from "zod";
import { checkDeadline } from "../checks/clock";
import { forEachRepeat } from "../checks/repeats";
import { deadline, sample, text } from "../model/fields";
import { quote } from "../wording";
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
    const lineOf = (index: number): number | undefined => fees.locate(index).line;
    const cells = all.map((fee) => fee?.category && `${fee.category}\n${fee.period ?? fee.until ?? ""}`);
    forEachRepeat(cells, (index, first) => {
      const message = `${quote(all[index]?.category ?? "")} has a price for this period already, on line ${lineOf(first)}.`;
      problems.error(fees.locate(index, "category"), message, 'Keep one, or give each its own "period".');
    });

    const ends = all.map(
      (fee, index) => checkDeadline(fee?.until, event, problems, fees, index, "until")?.until,
    );
    forEachRepeat(
      all.map((fee) => fee?.until && fee.period),
      (index, first) => {
        if (ends[index] === ends[first]) return;
        const message = `The period ${quote(all[index]?.period ?? "")} ends at another time on line ${lineOf(first)}.`;
        problems.error(
          fees.locate(index, "until"),
          message,
          'Give a period one "until", or name the two apart.',
        );
      },
    );
  },
};
