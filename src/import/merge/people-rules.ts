import {
  type Ambassador,
  ambassadorSchema,
  type Member,
  memberSchema,
  type Speaker,
  speakerSchema,
} from "../../content/model";
import { countingIds, readableIds } from "../values/ids";
import { textKey } from "../values/text";
import type { Key, Rules } from "./types";

const nameOf = ({ name = "" }: { name?: string }): string => name;
const byName = (person: { name?: string }): string => textKey(nameOf(person));

const byNameAndUniversity: Key<Ambassador> = (person) =>
  `${byName(person)}\n${textKey(person.university ?? "")}`;

export const AMBASSADOR_RULES: Rules<Ambassador> = {
  title: nameOf,
  repeat: byNameAndUniversity,
  steps: [{ key: byNameAndUniversity, several: "stop" }],
  order: Object.keys(ambassadorSchema.shape),
  ids: countingIds,
};

const byNameAndRole: Key<Member> = (member) => `${byName(member)}\n${textKey(member.role ?? "")}`;

// One person may hold two roles, so the name alone decides only after name and role have.
export const COMMITTEE_RULES: Rules<Member & { id?: never }> = {
  title: nameOf,
  repeat: byNameAndRole,
  steps: [
    { key: (member) => `${byNameAndRole(member)}\n${textKey(member.affiliation ?? "")}` },
    { key: byNameAndRole, several: "pair" },
    { key: byName, several: "pair" },
  ],
  order: Object.keys(memberSchema.shape),
};

export const SPEAKER_RULES: Rules<Speaker> = {
  title: nameOf,
  repeat: byName,
  steps: [{ key: nameOf }, { key: byName, several: "stop" }],
  order: Object.keys(speakerSchema.shape),
  ids: (taken) => readableIds(taken, "speaker"),
  isLinkedTo: true,
  // A sheet knows one link at most; those added by hand stay beside it.
  adjust: (updated, { links }, { links: [link] = [] }) => {
    if (!links || !link || links.some(({ url }) => url === link.url))
      return { ...updated, links: links ?? updated.links };
    const hasLabel = links.some(({ label }) => label === link.label);
    return {
      ...updated,
      links: hasLabel ? links.map((old) => (old.label === link.label ? link : old)) : [...links, link],
    };
  },
};
