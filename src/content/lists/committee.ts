import * as z from "zod";
import { groupByLabel } from "../../lib/util/group-by-label";
import { groupAnchor } from "../../lib/addresses/routes";
import { affiliation, image, links, personName, sample, sinceFormat2, text } from "../model/fields";
import type { List } from "./list";
import {
  decisionColumns,
  nameColumns,
  placeColumn,
  portraitColumn,
  profileColumns,
  TOTALS,
} from "./sheet-columns";
import { byAffiliation, byName, getPersonName, samePerson, textKey, without } from "./sheet-keys";

const entry = z.object({
  name: personName,
  role: text("Their role, in any words. A member of a group needs none.").optional(),
  group: sinceFormat2(
    text('Their group, such as "Advisers". Groups are shown in the order in which they first come.'),
  ),
  affiliation,
  photo: image("AVATAR", "Their portrait.").optional(),
  links: sinceFormat2(links("Their pages elsewhere.")),
  sample,
});

export type Member = z.infer<typeof entry>;

const group = (member: Partial<Member>): string | undefined => member.group;
const bySeat = (member: Partial<Member>): string =>
  [byName(member), textKey(member.role), textKey(member.group)].join("\n");
const byRole = (member: Partial<Member>): string | undefined =>
  member.role && `${byName(member)}\n${textKey(member.role)}`;
const byGroup = (member: Partial<Member>): string => `${byName(member)}\n${textKey(member.group)}`;

export const committee: List<typeof entry, { committee: Member }> = {
  label: "Committee",
  singular: "member",
  entry,
  newEdition: "empty",
  sheetName: /com+it/i,
  sheet: {
    columns: {
      ...nameColumns("(?:committee |pc )?members?|person|reviewer|organi[sz]er"),
      role: {
        holds: "post",
        required: true,
        unless: "group",
        example: "PC member",
        headers: [
          "(?:committee |conference )?roles?(?: (?:in|on|au) (?:committee|conference))?|(?:committee position|position (?:in|on) committee)|rol|cargo|funcao|fonction|funktion|rolle",
          "position",
          ".*\\b(?:role|position|designation|responsibility)\\b.*|post|function",
          "title",
        ],
      },
      group: {
        holds: "text",
        headers: ["(?:sub ?)?(?:committee|group|team|board)(?: name| type)?|section|category"],
      },
      affiliation: placeColumn,
      photo: portraitColumn,
      links: profileColumns,
      ...decisionColumns,
    },
    totals: TOTALS,
    heading: {
      field: "group",
      notNames:
        /\b(?:chair\w*|treasurer|secretar\w+|president|convenor|convener|coordinators?|webmasters?|patron)$/i,
      words:
        /\b(?:committees?|board|panel|team|chairs|members|reviewers|organi[sz]ers|advis[eo]rs|patrons|volunteers|secretariat|t?pc)$/i,
    },
    // One person may hold two roles, so the name alone decides only after the seat has.
    matching: () => ({
      title: getPersonName,
      repeat: bySeat,
      distinct: byAffiliation,
      steps: [
        ...samePerson(bySeat, "pair"),
        ...samePerson(without(group, byRole), "pair", byRole),
        ...samePerson(byRole, "pair", without(group, byRole)),
        ...samePerson(byGroup, "pair"),
        ...samePerson<Member>(without(group, byName), "pair", byName),
        ...samePerson<Member>(byName, "pair").map((step) => ({ ...step, isGuess: true })),
        { key: bySeat, isGuess: true },
      ],
    }),
  },

  anchors: ({ json }) =>
    groupByLabel(json.committee.valid ?? [], (member) => member?.group).map((_, index) => groupAnchor(index)),

  check({ json: { committee } }, problems) {
    committee.valid?.forEach((member, index) => {
      if (!member || member.role || member.group) return;
      if (committee.isFaulty(index, "role") || committee.isFaulty(index, "group")) return;
      problems.error(committee.locate(index, "role"), '"role" is missing.', 'Add "role" to this entry.');
    });
  },
};
