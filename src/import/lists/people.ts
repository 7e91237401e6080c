import type { Ambassador } from "../../content/lists/ambassadors";
import type { Member } from "../../content/lists/committee";
import type { Speaker } from "../../content/lists/speakers";
import { toTextKey } from "../../lib/text/strings";
import { decisionColumns, nameColumns, placeColumn, portraitColumn, profileColumns, TOTALS } from "./columns";
import { byAffiliation, byName, getPersonName, makePersonSteps, without } from "./keys";
import type { SheetRules } from "./types";

export const speakers: SheetRules<Speaker> = {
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
      ...makePersonSteps<Speaker>(getPersonName, undefined),
      ...makePersonSteps<Speaker>(byName, "stop"),
      { key: byName, isGuess: true },
    ],
    newIds: { fallback: "speaker" },
    isLinkedTo: true,
  }),
};

const group = (member: Partial<Member>): string | undefined => member.group;
const bySeat = (member: Partial<Member>): string =>
  [
    byName(member),
    toTextKey(member.role),
    toTextKey(member.group),
    ...(member.section ? [toTextKey(member.section)] : []),
  ].join("\n");
const byRole = (member: Partial<Member>): string | undefined =>
  member.role && `${byName(member)}\n${toTextKey(member.role)}`;
const byGroup = (member: Partial<Member>): string => `${byName(member)}\n${toTextKey(member.group)}`;

export const committee: SheetRules<Member> = {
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
      headers: ["(?:sub ?)?(?:committee|group|team|board)(?: name| type)?|category", "section"],
    },
    section: { holds: "text", beside: "group", headers: ["section"] },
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
  // One person may have two entries with different roles, so name and role are tried before the name alone.
  matching: () => ({
    title: getPersonName,
    repeat: bySeat,
    distinct: byAffiliation,
    steps: [
      ...makePersonSteps(bySeat, "pair"),
      ...makePersonSteps(without(group, byRole), "pair", byRole),
      ...makePersonSteps(byRole, "pair", without(group, byRole)),
      ...makePersonSteps(byGroup, "pair"),
      ...makePersonSteps<Member>(without(group, byName), "pair", byName),
      ...makePersonSteps<Member>(byName, "pair").map((step) => ({ ...step, isGuess: true })),
      { key: bySeat, isGuess: true },
    ],
  }),
};

const byNameAndUniversity = ({ name, university }: Partial<Ambassador>): string =>
  `${toTextKey(name)}\n${toTextKey(university)}`;

export const ambassadors: SheetRules<Ambassador> = {
  columns: {
    // A "Student ID", an "ID Number" or a row count must not become a public id unasked.
    id: {
      holds: "id",
      headers: ["id|(?:(?:campus )?ambassador|ca|public) id(?: no| number)?|ambassador (?:code|no|number)"],
    },
    ...nameColumns("(?:campus )?ambassadors?|student|applicant|participant"),
    university: { ...placeColumn, required: true, example: "Their university" },
    ...decisionColumns,
  },
  totals: TOTALS,
  matching: () => ({
    title: getPersonName,
    repeat: byNameAndUniversity,
    steps: [{ key: byNameAndUniversity, several: "stop" }],
    newIds: "counted",
  }),
};
