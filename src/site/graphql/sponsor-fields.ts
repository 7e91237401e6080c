import path from "node:path";
import type { Sponsor } from "../../content/lists/sponsors";
import { largestName, type PhotoFacts, PHOTOS_PATH } from "../../lib/photo-files";
import { sponsorTiersOf } from "../groups";
import { measureInk } from "../../node/photos/logo-ink";
import { placeLogo } from "../logo-placement";
import { memoise } from "../../lib/memoise";
import { type EventNode, type Fields, listOf, type TypeFields } from "../source";

// A published file is named after its content, so its name is all that the result depends on.
const plateOf = memoise(async (name: string, isDark: boolean) => ({
  ...placeLogo(await measureInk(path.join("public", PHOTOS_PATH, name), isDark)),
  isDark,
}));

const editionFields: Fields<EventNode> = {
  sponsorTiers: {
    type: "[SponsorTier!]!",
    resolve: async ({ year }, _, context) => sponsorTiersOf(await listOf<Sponsor>(context, "sponsors", year)),
  },
};

export const sponsorTypes: TypeFields = {
  EventJson: editionFields,
  SponsorTier: { name: { type: "String" }, size: { type: "Int!" }, sponsors: { type: "[SponsorsJson!]!" } },
  Photo: {
    plate: {
      type: "LogoPlate!",
      resolve: (logo: PhotoFacts) => plateOf(largestName(logo), logo.tone === "light"),
    },
  },
  LogoPlate: {
    isDark: { type: "Boolean!" },
    left: { type: "Float!" },
    top: { type: "Float!" },
    width: { type: "Float!" },
  },
};
