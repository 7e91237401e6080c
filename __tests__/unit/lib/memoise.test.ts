import { expect, jest, test } from "@jest/globals";
import { memoise } from "../../../src/lib/util/memoise";

test("it runs again only for other arguments, and an equal object is another", () => {
  const compute = jest.fn((list: number[], ...rest: unknown[]) => [list.length, ...rest]);
  const once = memoise(compute);
  const list = [1];
  expect(once(list, "a")).toBe(once(list, "a"));
  expect([once(list), once(list, "b"), once(list, null), once([1], "a")]).toEqual([
    [1],
    [1, "b"],
    [1, null],
    [1, "a"],
  ]);
  expect(compute).toHaveBeenCalledTimes(5);
});
