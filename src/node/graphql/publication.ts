import path from "node:path";
import { contentDir, DEMO_DIR } from "../settings";
import { currentAddress } from "../address";
import { contentErrors, isDeveloping } from "../checked-content";
import { buildTime } from "./dependencies";
import type { Fields } from "./nodes";

export const publicationFields: Fields<unknown> = {
  url: { type: "String", resolve: () => currentAddress().url },
  year: { type: "Int!", resolve: (_, __, context) => new Date(buildTime(context)).getFullYear() },
  previewClock: {
    type: "Boolean!",
    resolve: () => isDeveloping() || (contentDir() === path.resolve(DEMO_DIR) && !currentAddress().url),
  },
  problems: { type: "String", resolve: contentErrors },
};
