import * as z from "zod";
import { forEachRepeat } from "../checks/repeats";
import { image, link, markdown, properName, sample, text } from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  name: properName("The organisation's name."),
  tier: text('Its level, such as "Gold". Tiers are shown in the order in which they first come.').optional(),
  logo: image("LOGO", "Its logo.").optional(),
  url: link("Its website.").optional(),
  text: markdown("A sentence or two on it.").optional(),
  sample,
});

export type Sponsor = z.infer<typeof entry>;

export const sponsors: List<typeof entry, { sponsors: Sponsor }> = {
  label: "Sponsors",
  singular: "sponsor",
  entry,
  since: 2,
  newEdition: "none",
  page: { linkedFromHome: true },
  sheetName: /sponsor|partner/i,

  check({ json: { sponsors } }, problems) {
    const names = (sponsors.valid ?? []).map(
      (each) => each?.name && `${each.name}\n${each.tier}`.toLowerCase(),
    );
    forEachRepeat(names, (index, first) => {
      problems.warning(sponsors.locate(index, "name"), "sponsor-twice", {
        other: sponsors.locate(first, "name"),
      });
    });
  },
};
