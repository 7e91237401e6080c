import { buildFeeTable } from "../../../src/site/fee-table";

const fee = (category: string, price: string, period?: string, until?: string) => ({
  category,
  price,
  period,
  until,
});
const [JUNE, JULY, CLOSES] = [5, 6, 7].map((month) => Date.UTC(2030, month, 1));

test("periods stand in order of time, and a missing price leaves its cell empty", () => {
  const { periods, rows } = buildFeeTable(
    [fee("Student", "20", "Late"), fee("student", "10", "Early", "2030-05-31"), fee("Guest", "50", "late")],
    "UTC",
    CLOSES,
  );
  expect(periods.map(({ name, present }) => [name, present])).toEqual([
    ["Early", { until: JUNE }],
    ["Late", { from: JUNE, until: CLOSES }],
  ]);
  expect(rows).toEqual([
    { category: "Student", prices: ["10", "20"] },
    { category: "Guest", prices: [null, "50"] },
  ]);
});

test("a period's end need be given on only one of its prices", () => {
  const { periods } = buildFeeTable([fee("A", "1", "Early"), fee("B", "2", "Early", "2030-05-31")], "UTC");
  expect(periods.map(({ present }) => present)).toEqual([{ until: JUNE }]);
});

test("a category's only price, with no period, holds for all of them", () => {
  const fees = [
    fee("A", "1", "Early", "2030-05-31"),
    fee("A", "2", "Late", "2030-06-30"),
    fee("Speaker", "Free"),
  ];
  const { periods, rows } = buildFeeTable(fees, "UTC");
  expect(periods.map(({ present }) => present)).toEqual([{ until: JUNE }, { from: JUNE, until: JULY }]);
  expect(rows[1]).toEqual({ category: "Speaker", prices: ["Free"] });
});

test("a price with no period beside one with an end is the price after it", () => {
  const { periods, rows } = buildFeeTable([fee("A", "2"), fee("A", "1", undefined, "2030-05-31")], "UTC");
  expect(rows).toEqual([{ category: "A", prices: ["1", "2"] }]);
  expect(periods[1].present).toEqual({ from: JUNE });
});

test.each([
  ["no periods", [fee("A", "1"), fee("B", "2")], 1],
  ["periods without dates", [fee("A", "1", "Early"), fee("A", "2", "Late")], 2],
])("with %s, none is marked as the present one", (_, fees, columns) => {
  expect(buildFeeTable(fees, "UTC").periods.map(({ present }) => present)).toEqual(
    Array(columns).fill(undefined),
  );
});
