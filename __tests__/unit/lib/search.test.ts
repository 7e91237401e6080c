import { paginate, readListQuery, writeListQuery } from "../../../src/lib/search/paging";
import { createSearch, createWordSearch } from "../../../src/lib/search/list-search";

const finds = (term: string, ...fields: string[]) =>
  createSearch([fields], (item) => item)(term).length === 1;

test.each([
  ["", "anyone"],
  ["   ", "anyone"],
  ["MUNOZ", "Muñoz"],
  ["muñoz", "Munoz"],
  ["mun\u0303oz", "Muñoz"],
  ["zoe  munoz", "Zoë Muñoz-Example"],
  ["lukasz soren", "Łukasz Søren"],
  ["ismail", "İsmail"],
  ["o'neil", "O’Neil"],
  ["Md Example", "Md. Example"],
  ["Md. Example", "Md Example"],
  ["md example", "Md.Example"],
  ["akm example", "A.K.M. Example"],
  ["a.k.m. ex", "A.K.M. Example"],
  ["munoz example", "Muñoz-Example"],
  ["مثال", "مِثَال"],
  ["nguyen", "Nguyễn"],
  ["বিদ্যাল\u09df", "বিশ্ববিদ্যাল\u09af\u09bc"],
  ["ক\u09c7\u09be", "ক\u09cb"],
])("%p finds %p", (term, text) => {
  expect(finds(term, text)).toBe(true);
});

test.each([
  ["কলি", "কালি"],
  ["কে", "কো"],
  ["example md", "Md. Example"],
  ["md.", "Hamdan"],
  [".", "anyone"],
  [".*", "anyone"],
  ["a|b", "a"],
])("%p does not find %p", (term, text) => {
  expect(finds(term, text)).toBe(false);
});

test("a term does not span two fields", () => {
  expect(finds("ana dhaka", "Ana", "Dhaka")).toBe(false);
});

test.each([
  [0, 1, { page: 1, pageCount: 1 }, 0],
  [50, 2, { page: 1, pageCount: 1 }, 50],
  [51, 0, { page: 1, pageCount: 2 }, 50],
  [51, 9, { page: 2, pageCount: 2 }, 1],
])("%i entries, asked for page %i", (length, wanted, expected, shown) => {
  expect(paginate(Array(length).fill(0), wanted)).toEqual({ ...expected, items: Array(shown).fill(0) });
});

test("a query goes into the address and back, beside what else is there", () => {
  const query = { term: "a&b=c + নমুনা", page: 3 };
  expect(readListQuery(writeListQuery("", query))).toEqual(query);
  expect(writeListQuery("?now=1&q=old&page=2", { term: "", page: 1 })).toBe("?now=1");
});

test.each([
  ["Muñoz, Zoë", true],
  ["munoz forecasts", true],
  ["O'Neil & Example", true],
  ["oneil", true],
  ['"river" (self supervised)', true],
  ["selfsupervised", true],
  ["akm; zoe", true],
  ["A. K. M. Example", true],
  ["c#", true],
  ["munoz monsoon", false],
  ["er", false],
])("a search by words for %p gives %p", (term, isFound) => {
  const paper = "Self-Supervised River Forecasts in C# Zoë Muñoz, Pat O’Neil, A.K.M. Example";
  expect(createWordSearch([paper], (text) => text)(term)).toHaveLength(isFound ? 1 : 0);
});
