import { groupCommittee, groupPapers, groupSponsors } from "../../../src/site/groups";

const many = <T>(count: number, entry: T) => Array.from({ length: count }, () => ({ name: "A", ...entry }));

describe("a committee", () => {
  test("has its groups in order of first appearance, after the members without one", () => {
    const groups = groupCommittee(["B", "A", undefined, "b"].map((group) => ({ name: "X", group })));
    expect(groups.map(({ name, members }) => [name, members.length])).toEqual([
      [undefined, 1],
      ["B", 2],
      ["A", 1],
    ]);
  });

  test("that must be cut short shows whole groups, or else the beginning of the first", () => {
    const members = [
      ...many(6, { group: "Chairs" }),
      ...many(300, { group: "Reviewers" }),
      ...many(1, { group: "Host" }),
    ];
    const sizes = (most: number) => groupCommittee(members, most).map((group) => group.members.length);
    expect([sizes(9), sizes(4), sizes(307)]).toEqual([[6], [4], [6, 300, 1]]);
  });

  test.each([
    ["12 reviewers", many(12, { group: "G" }), false],
    ["13 reviewers", many(13, { group: "G", role: "Reviewer" }), true],
    ["30 people with portraits", many(30, { group: "G", photo: "a.jpg" }), false],
    ["300 people with portraits", many(300, { group: "G", photo: "a.jpg" }), true],
    ["28 people in no group", many(28, { role: "Member" }), false],
    ["600 people in no group", many(600, { role: "Member" }), true],
  ])("of %s is a compact list or cards, by its size and sameness", (_, members, isCompact) => {
    expect(groupCommittee(members)[0].isCompact).toBe(isCompact);
  });
});

test.each([
  [
    [1, 3, 5, 9],
    [0, 1, 2, 2],
  ],
  [[60], [2]],
  [
    [8, 1],
    [1, 2],
  ],
])("tiers of %j sponsors take the sizes %j", (counts, sizes) => {
  const sponsors = counts.flatMap((count, rank) => many(count, { tier: `Tier ${9 - rank}` }));
  expect(groupSponsors(sponsors).map(({ size }) => size)).toEqual(sizes);
});

test("papers without a track come last", () => {
  const papers = [undefined, "Vision", "Audio"].map((track) => ({ id: "1", title: "T", authors: [], track }));
  expect(groupPapers(papers).map(({ name }) => name)).toEqual(["Vision", "Audio", undefined]);
});
