import { expect, test } from "@jest/globals";
import { describeListenError, parsePort } from "../../../src/host/server";

test.each([
  [undefined, 9000],
  [" ", 9000],
  ["0", 0],
  ["8080 ", 8080],
  ["65535", 65535],
])("PORT=%j is port %d", (setting, port) => {
  expect(parsePort(setting)).toBe(port);
});

test.each(["http", "-1", "80.5", "1e3", "65536"])("PORT=%s is refused by name", (setting) => {
  expect(() => parsePort(setting)).toThrow(`PORT is "${setting}", which is not a port.`);
});

test.each([
  ["EACCES", "This user may not serve on port 80."],
  ["EADDRNOTAVAIL", '"laptop" is not an address of this computer.'],
  ["ENOTFOUND", '"laptop" is not an address of this computer.'],
  ["EMFILE", "The site cannot be served on port 80: the reason"],
])("%s is put in plain words", (code, words) => {
  expect(describeListenError(Object.assign(new Error("the reason"), { code }), 80, "laptop")).toContain(
    words,
  );
});
