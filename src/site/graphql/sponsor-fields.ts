import type { Sponsor } from "../../content/lists/sponsors";
import type { PhotoFacts } from "../../lib/photo-files";
import { sponsorTiersOf } from "../groups";
import { type EventEntry, listOf } from "../source";
import type { Fields, TypeFields } from "./field";

const editionFields: Fields<EventEntry> = {
  sponsorTiers: {
    type: "[SponsorTier!]!",
    resolve: ({ year }, _, source) => sponsorTiersOf(listOf<Sponsor>(source, "sponsors", year)),
  },
};

export const sponsorTypes: TypeFields = {
  EventJson: editionFields,
  SponsorTier: { name: { type: "String" }, size: { type: "Int!" }, sponsors: { type: "[SponsorsJson!]!" } },
  Photo: {
    plate: {
      type: "LogoPlate!",
      resolve: async (logo: PhotoFacts, _, source) => ({
        ...(await source.placeLogo(logo)),
        isDark: logo.tone === "light",
      }),
    },
  },
  LogoPlate: {
    isDark: { type: "Boolean!" },
    left: { type: "Float!" },
    top: { type: "Float!" },
    width: { type: "Float!" },
  },
};
