import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { decodeText } from "../../../../src/content/read/decode";
import { messages } from "../content-folder";

const TEXT = "name,university\nJosé – রহিম,“Exemple”\n";
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", "", Buffer.from(TEXT)],
  ["UTF-8", " with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", "", utf16(TEXT)],
  ["UTF-16", " with a little-endian mark", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE", "", utf16(TEXT).swap16()],
  ["UTF-16", " with a big-endian mark", utf16(`\uFEFF${TEXT}`).swap16()],
])("reads %s%s", (encoding, _, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT, encoding });
});

test("reads Windows-1252, with the characters that Latin-1 lacks", () => {
  const bytes = Buffer.from("Jos\xE9 \x96 \x93S\xE3o\x94 \x805", "latin1");
  expect(decodeText(bytes)).toEqual({ text: "José – “São” €5", encoding: "Windows-1252" });
});

test("reads in the encoding that is named", () => {
  expect(decodeText(Buffer.from("\xA3ukasz", "latin1"), "windows-1250").text).toBe("Łukasz");
  expect(() => decodeText(Buffer.from("a"), "klingon")).toThrow(/encoding/i);
});

test("never takes UTF-8 for anything else, however late its first accent comes", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.constantFrom(0, 3, 300_000), (text, padding) => {
      const whole = `${"a".repeat(padding)}"${text}`;
      expect(decodeText(Buffer.from(whole))).toEqual({ text: whole, encoding: "UTF-8" });
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("check names an encoding other than UTF-8, and refuses what is no text", async () => {
  const named = (bytes: Buffer) => messages({ "2030/event.json": bytes });
  expect(await named(Buffer.from('{"name": "Congr\xE8s"}', "latin1"))).toEqual([
    "warning: This file is not UTF-8, and was read as Windows-1252. See that its accents and other letters show rightly, and save it again as UTF-8.",
  ]);
  expect(await named(Buffer.from([0xff, 0xfe, 0, 0, 0x5b, 0, 0, 0]))).toEqual([
    expect.stringMatching(/^error: This file is not plain text/),
  ]);
});
