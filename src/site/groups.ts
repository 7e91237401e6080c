import type { Member } from "../content/lists/committee";
import type { Paper } from "../content/lists/papers";
import type { Sponsor } from "../content/lists/sponsors";
import { groupByLabel, type LabelledGroup } from "../lib/util/group-by";

const MOST_CARDS = 48;
/** A group whose members have no photos and the same role switches from cards to a compact list above this size. */
const MOST_PLAIN_CARDS = 12;

/** The most sponsors that a tier may have for large, medium and small logos. */
const MOST_OF_SIZE = [4, 12, Infinity];

function isCompact(members: readonly Member[], isNamed: boolean): boolean {
  const isPlain = members.every(({ photo, role }) => !photo && role === members[0]?.role);
  return members.length > (isNamed && isPlain ? MOST_PLAIN_CARDS : MOST_CARDS);
}

interface CommitteeGroup<T> {
  name?: string;
  /** The section that the group stands in. Only a section's first group has it. */
  section?: string;
  isCompact: boolean;
  members: T[];
}

/** Groups by a label. Items without one come first, so that no heading seems to apply to them. */
const groupUnlabelledFirst = <T>(
  items: readonly T[],
  getLabel: (item: T) => string | undefined,
): LabelledGroup<T>[] =>
  groupByLabel(items, getLabel).sort((a, b) => Number(Boolean(a.label)) - Number(Boolean(b.label)));

/**
 * Groups the committee, section by section. With `most`, it returns only the groups that fit in full, because a
 * truncated group would look small. The first group is truncated if it must be.
 */
export function groupCommittee<T extends Member>(
  members: readonly T[],
  most = Infinity,
): CommitteeGroup<T>[] {
  let count = 0;
  return groupUnlabelledFirst(members, ({ section }) => section)
    .flatMap(({ label: section, items }) =>
      groupUnlabelledFirst(items, ({ group }) => group).map((group, index) => ({
        ...group,
        section: index === 0 ? section : undefined,
        isInSection: Boolean(section),
      })),
    )
    .filter(({ items }, index) => (count += items.length) <= most || index === 0)
    .map(({ label, items, section, isInSection }) => {
      const shown = items.slice(0, most);
      const isNamed = Boolean(label) || isInSection;
      return { name: label, section, isCompact: isCompact(shown, isNamed), members: shown };
    });
}

/** `size` counts from 0, the largest. No tier's logos are larger than those of a tier above it. */
export function groupSponsors<T extends Sponsor>(
  sponsors: readonly T[],
): { name?: string; size: number; sponsors: T[] }[] {
  const tiers = groupByLabel(sponsors, ({ tier }) => tier);
  let size = -1;
  return tiers.map(({ label, items }) => {
    const roomy = MOST_OF_SIZE.findIndex((most) => items.length <= most);
    size = Math.min(Math.max(size + 1, roomy), MOST_OF_SIZE.length - 1);
    return { name: label, size, sponsors: items };
  });
}

/** Papers without a track come last. */
export function groupPapers<T extends Paper>(papers: readonly T[]): { name?: string; papers: T[] }[] {
  return groupByLabel(papers, ({ track }) => track)
    .map(({ label, items }) => ({ name: label, papers: items }))
    .sort((a, b) => Number(!a.name) - Number(!b.name));
}
