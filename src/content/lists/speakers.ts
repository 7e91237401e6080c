import * as z from "zod";
import { speakerPath } from "../../lib/addresses/routes";
import {
  addressId,
  affiliation,
  flag,
  formerIds,
  image,
  links,
  markdown,
  personName,
  sample,
  sinceFormat2,
  sourceId,
  text,
} from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  id: addressId("The last part of the speaker's address. Keep it once it is published."),
  name: personName,
  title: text('Their job title, such as "Professor of Physics".').optional().meta({ title: "Job title" }),
  affiliation,
  bio: markdown("Their biography.").optional().meta({ title: "Biography" }),
  photo: image("PORTRAIT", "Their portrait.").optional(),
  links: links("Their pages elsewhere.").optional(),
  featured: sinceFormat2(flag("Shows the speaker on the home page.")),
  formerIds: formerIds(addressId),
  sourceId,
  sample,
});

export type Speaker = z.infer<typeof entry>;

export const speakers: List<typeof entry, { speakers: Speaker }> = {
  label: "Speakers",
  singular: "speaker",
  entry,
  ids: "caseless",
  newEdition: "empty",
  sheetName: /speak/i,

  routes: ({ year, json }) =>
    (json.speakers.valid ?? [])
      .flatMap((speaker) => speaker?.id ?? [])
      .map((id) => ({ path: speakerPath(year, id), template: "speaker", context: { year, id } })),
};
