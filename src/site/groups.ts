import type { Member } from "../content/lists/committee";
import type { Paper } from "../content/lists/papers";
import type { Sponsor } from "../content/lists/sponsors";
import { groupByLabel } from "../lib/util/group-by";

const MOST_CARDS = 48;
/** Cards that would differ only in the name give way to a list sooner. */
const MOST_PLAIN_CARDS = 12;

/** The most sponsors that a tier may have and still take each size of logo, from the largest size down. */
const MOST_OF_SIZE = [4, 12, Infinity];

function isCompact(members: readonly Member[], isNamed: boolean): boolean {
  const isPlain = members.every(({ photo, role }) => !photo && role === members[0]?.role);
  return members.length > (isNamed && isPlain ? MOST_PLAIN_CARDS : MOST_CARDS);
}

interface CommitteeGroup<T> {
  name?: string;
  isCompact: boolean;
  members: T[];
}

/**
 * Members without a group come first, where no other group's heading stands over them. With `most`, it gives the
 * groups that fit whole, or else the beginning of the first: a later group cut short would pass for a small one.
 */
export function groupCommittee<T extends Member>(
  members: readonly T[],
  most = Infinity,
): CommitteeGroup<T>[] {
  let count = 0;
  return groupByLabel(members, ({ group }) => group)
    .sort((a, b) => Number(Boolean(a.label)) - Number(Boolean(b.label)))
    .filter(({ items }, index) => (count += items.length) <= most || index === 0)
    .map(({ label, items }) => {
      const shown = items.slice(0, most);
      return { name: label, isCompact: isCompact(shown, Boolean(label)), members: shown };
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
