import type { Sponsor } from "../../content/lists/sponsors";
import type { PhotoFacts } from "../../lib/media/photo-files";
import { groupSponsors } from "../groups";
import { type EventEntry, getList } from "../source";
import type { FieldResolvers, TypeFields } from "./field";

const editionFields: FieldResolvers<EventEntry> = {
  sponsorTiers: {
    type: "[SponsorTier!]!",
    resolve: ({ year }, _, source) => groupSponsors(getList<Sponsor>(source, "sponsors", year)),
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
