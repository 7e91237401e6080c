import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { pack, unpack } from "../../../src/lib/packed-json";

const packed = (value: unknown) => JSON.stringify(value, pack);

test("any page's data comes back as it was", () => {
  const text = fc.oneof(fc.constantFrom("A Talk", "a-talk", "", "বাংলা", "$slugOf"), fc.string());
  const person = fc.record({ id: text, name: fc.option(text) });
  const session = fc.record({
    id: fc.option(text),
    topic: text,
    speakers: fc.array(person),
    more: fc.jsonValue(),
  });
  const data = fc.record({
    sessions: fc.array(session, { minLength: 10, maxLength: 40 }),
    mixed: fc.array(fc.oneof(person, session, fc.constant({})), { minLength: 16 }),
  });
  const comesBack = (value) =>
    expect(JSON.stringify(JSON.parse(packed(value), unpack))).toBe(JSON.stringify(value));
  fc.assert(fc.property(data, comesBack), { seed: 1, numRuns: 100 });
});

test("a long list of talks compresses to less than two thirds", () => {
  const titles = fc.sample(fc.lorem({ maxCount: 12 }), { seed: 1, numRuns: 500 });
  const talks = titles.map((topic, index) => ({
    id: topic.replaceAll(" ", "-"),
    topic,
    room: `Room ${index % 7}`,
  }));
  expect(gzipSync(packed(talks)).length).toBeLessThan((gzipSync(JSON.stringify(talks)).length * 2) / 3);
});
