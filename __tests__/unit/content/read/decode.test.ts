import { expect, test } from "@jest/globals";
import { DecodeError, decodeText } from "../../../../src/content/read/decode";

const TEXT = "name,university\nJosé – রহিম,“Exemple”\n";
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16 LE", utf16(TEXT)],
  ["UTF-16 LE with a mark", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16 BE", utf16(TEXT).swap16()],
  ["UTF-16 BE with a mark", utf16(`\uFEFF${TEXT}`).swap16()],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("reads Windows-1252, with the characters that Latin-1 lacks", () => {
  expect(decodeText(Buffer.from("Jos\xE9 \x96 \x93S\xE3o\x94 \x805", "latin1"))).toBe("José – “São” €5");
});

test.each([
  ["UTF-8 mixed with Windows-1252", Buffer.concat([Buffer.from("José,"), Buffer.from("Jos\xE9", "latin1")])],
  ["Windows-1251", Buffer.from("name\n\xCF\xF0\xE8\xEC\xE5\xF0", "latin1")],
  ["Mac Roman", Buffer.from("name\nJos\x8E", "latin1")],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x5b, 0, 0, 0])],
  ["UTF-16 cut short", utf16("\uFEFFname").subarray(0, 7)],
])("refuses %s rather than misread it", (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(DecodeError);
});
