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
import {
  decisionColumns,
  nameColumns,
  placeColumn,
  portraitColumn,
  profileColumns,
  TOTALS,
} from "./sheet-columns";
import { byAffiliation, byName, getPersonName, samePerson } from "./sheet-keys";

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
  sheet: {
    columns: {
      id: { holds: "addressId", headers: ["(?:speaker )?id"] },
      ...nameColumns("(?:co )?(?:speaker|presenter|panell?ist)s?"),
      title: {
        holds: "post",
        headers: [
          "(?:job|academic|professional|speaker) title|(?:job |academic |professional |speaker )?(?:position|designation)|post|job",
          "tag ?line|title",
          "role|occupation|profession",
        ],
      },
      affiliation: placeColumn,
      bio: {
        holds: "markdown",
        headers: [
          "(?:speaker )?(?:bio|biography)",
          ".*\\bbio(?:graphy)?\\d?\\b.*|about|.*about yourself.*|biogra(?:fia|phie|fie)",
          "desc|description|summary",
        ],
      },
      photo: portraitColumn,
      links: profileColumns,
      featured: { holds: "flag", headers: ["(?:is )?(?:featured|top speaker)"] },
      ...decisionColumns,
    },
    totals: TOTALS,
    matching: () => ({
      title: getPersonName,
      repeat: byName,
      distinct: byAffiliation,
      steps: [
        ...samePerson<Speaker>(getPersonName, undefined),
        ...samePerson<Speaker>(byName, "stop"),
        { key: byName, isGuess: true },
      ],
      newIds: { fallback: "speaker" },
      isLinkedTo: true,
    }),
  },

  routes: ({ year, json }) =>
    (json.speakers.valid ?? [])
      .flatMap((speaker) => speaker?.id ?? [])
      .map((id) => ({ path: speakerPath(year, id), template: "speaker", context: { year, id } })),
};
