import { PHOTO_WIDTHS } from "../../lib/media/photo-files";
import { dateTypes } from "./date-fields";
import { editionTypes } from "./edition-fields";
import type { TypeFields } from "./field";
import { galleryTypes } from "./gallery-fields";
import { homeTypes } from "./home-fields";
import { layoutTypes } from "./layout-fields";
import { lookTypes } from "./look-fields";
import { modelTypes } from "./model-types";
import { pageTypes } from "./page-fields";
import { paperTypes } from "./paper-fields";
import { programmeTypes } from "./programme-fields";
import { roomTypes } from "./room-fields";
import { rootTypes } from "./root-fields";
import { sponsorTypes } from "./sponsor-fields";

export const ENUMS = `enum PhotoUse { ${Object.keys(PHOTO_WIDTHS).join(" ")} }`;

/** Every type that a page can ask for. Gatsby and the preview each make a schema of them. */
export function siteTypes(): TypeFields {
  const types = modelTypes();
  const parts = [
    rootTypes,
    layoutTypes,
    lookTypes,
    homeTypes,
    editionTypes,
    galleryTypes,
    programmeTypes,
    dateTypes,
    paperTypes,
    roomTypes,
    sponsorTypes,
    pageTypes,
  ];
  for (const [name, fields] of parts.flatMap((part) => Object.entries(part)))
    types[name] = { ...types[name], ...fields };
  return types;
}
