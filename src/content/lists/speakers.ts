import { z } from "zod";
import { speakerPath } from "../../lib/routes";
import {
  addressId,
  affiliation,
  flag,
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
  title: text("Their post.").optional(),
  affiliation,
  bio: markdown("Their biography.").optional(),
  photo: image("PORTRAIT", "Their portrait.").optional(),
  links: links("Their pages elsewhere.").optional(),
  featured: sinceFormat2(flag("Shows the speaker on the home page.")),
  sourceId,
  sample,
});

export type Speaker = z.infer<typeof entry>;

export const speakers: List<typeof entry> = {
  label: "Speakers",
  entry,
  ids: "caseless",
  newEdition: "empty",
  sheetName: /speak/i,

  routes: ({ year, json }) =>
    (json.speakers.valid ?? [])
      .flatMap((speaker) => speaker?.id ?? [])
      .map((id) => ({ path: speakerPath(year, id), template: "speaker", context: { year, id } })),
};
