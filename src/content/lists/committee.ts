import * as z from "zod";
import { groupByLabel } from "../../lib/util/group-by";
import { groupAnchor, sectionAnchor } from "../../lib/addresses/routes";
import {
  affiliation,
  image,
  links,
  personName,
  sample,
  sinceFormat2,
  sinceFormat4,
  text,
} from "../model/fields";
import type { List } from "./list";

const entry = z.object({
  name: personName,
  role: text("Their role, in any words. A member of a group needs none.").optional(),
  group: sinceFormat2(
    text('Their group, such as "Advisers". Groups are shown in the order in which they first come.'),
  ),
  section: sinceFormat4(text('The part of the page that their group stands in, such as "Area chairs".')),
  affiliation,
  photo: image("AVATAR", "Their portrait.").optional(),
  links: sinceFormat2(links("Their pages elsewhere.")),
  sample,
});

export type Member = z.infer<typeof entry>;

export const committee: List<typeof entry, { committee: Member }> = {
  label: "Committee",
  singular: "member",
  entry,
  newEdition: "empty",
  sheetName: /com+it/i,

  anchors: ({ json }) => {
    const sections = groupByLabel(json.committee.valid ?? [], (member) => member?.section);
    const groups = sections.flatMap(({ items }) => groupByLabel(items, (member) => member?.group));
    return [
      ...sections.filter(({ label }) => label).map((_, index) => sectionAnchor(index)),
      ...groups.map((_, index) => groupAnchor(index)),
    ];
  },

  check({ json: { committee } }, problems) {
    committee.valid?.forEach((member, index) => {
      if (!member || member.role || member.group || member.section) return;
      if (committee.isFaulty(index, "role") || committee.isFaulty(index, "group")) return;
      problems.error(committee.locate(index, "role"), "missing-value", { key: "role" });
    });
  },
};
