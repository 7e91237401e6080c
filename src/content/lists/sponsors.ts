import * as z from "zod";
import { forEachRepeat } from "../checks/repeats";
import { image, link, markdown, sample, text } from "../model/fields";
import type { List } from "./list";
import { decisionColumns, WEBSITE } from "./sheet-columns";
import { byName, getPersonName, textKey } from "./sheet-keys";

const entry = z.object({
  name: text("The organisation's name."),
  tier: text('Its level, such as "Gold". Tiers are shown in the order in which they first come.').optional(),
  logo: image("LOGO", "Its logo.").optional(),
  url: link("Its website.").optional(),
  text: markdown("A sentence or two on it.").optional(),
  sample,
});

export type Sponsor = z.infer<typeof entry>;

const byNameAndTier = ({ name, tier }: Partial<Sponsor>): string => `${textKey(name)}\n${textKey(tier)}`;

export const sponsors: List<typeof entry, { sponsors: Sponsor }> = {
  label: "Sponsors",
  singular: "sponsor",
  entry,
  since: 2,
  newEdition: "none",
  page: { linkedFromHome: true },
  sheetName: /sponsor|partner/i,
  sheet: {
    columns: {
      name: {
        holds: "title",
        required: true,
        headers: [
          "(?:sponsor|partner|company|organi[sz]ation)s?(?: name)?|name (?:sponsor|company|organi[sz]ation)",
          "name",
        ],
      },
      tier: {
        holds: "text",
        headers: [
          "(?:sponsor(?:ship)? )?(?:tier|level|package)",
          "(?:sponsor(?:ship)? )?(?:category|type|class)",
        ],
      },
      logo: { holds: "image", headers: ["logo(?: file| url| link)?", "image|img"] },
      url: { holds: "link", headers: [WEBSITE, "url|link|href"] },
      text: { holds: "markdown", headers: ["text|description|about|blurb"] },
      ...decisionColumns,
    },
    heading: {
      field: "tier",
      words:
        /^(?:diamond|platinum|gold|silver|bronze)(?: tier| level| sponsor)?$|\b(?:sponsors|partners|supporters)$/i,
    },
    matching: () => ({
      title: getPersonName,
      repeat: byNameAndTier,
      steps: [{ key: byNameAndTier, several: "pair" }, { key: byName }],
    }),
  },

  check({ json: { sponsors } }, problems) {
    const names = (sponsors.valid ?? []).map(
      (each) => each?.name && `${each.name}\n${each.tier}`.toLowerCase(),
    );
    forEachRepeat(names, (index, first) => {
      const message = `This sponsor is in the same tier already, on line ${sponsors.locate(first, "name").line}.`;
      problems.warning(sponsors.locate(index, "name"), message, "Remove one.");
    });
  },
};
