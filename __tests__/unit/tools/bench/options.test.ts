import { expect, test } from "@jest/globals";
import { PAGE_NAMES } from "../../../../tools/bench/content";
import { createBenchCommand, type Options, PART_NAMES } from "../../../../tools/bench/options";

function parse(...args: string[]): Options {
  const command = createBenchCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  return command.parse(args, { from: "user" }).opts<Options>();
}

test("by default, every part runs on every page, five times", () => {
  const { only, pages, runs } = parse();
  expect([only, pages, runs]).toEqual([PART_NAMES, PAGE_NAMES, 5]);
});

test("parts, pages and runs can be chosen", () => {
  expect(parse("--only", "scale,bytes", "--pages", "talk", "--runs", "1")).toMatchObject({
    only: ["bytes", "scale"],
    pages: ["talk"],
    runs: 1,
  });
});

test.each([
  ["--only", "speed", "Choose from lighthouse,"],
  ["--pages", "home,", "Choose from home,"],
  ["--runs", "0", "1 or more"],
  ["--photos", __dirname, "a folder with photos"],
])("a bad %s is refused before anything is built", (flag, value, message) => {
  expect(() => parse(flag, value)).toThrow(message);
});
