import { createPaperSearch } from "../../../src/lib/search/paper-index";
import { filterSessions, readFilter } from "../../../src/lib/programme/session-filter";

const talk = (topic: string, more = {}) => ({
  code: topic,
  topic,
  kind: null,
  room: "Tsai Hall",
  track: null,
  language: null,
  tags: [],
  chairs: [],
  isBreak: false,
  speakers: [],
  ...more,
});
const SESSIONS = [
  talk("Generative-AI in C++", { tags: ["Beginner", "Demo"], chairs: ["Kim Okafor"] }),
  talk("Datenschutzgrundverordnung", { language: "de", tags: ["Demo"], speakers: [{ name: "Zoë Muñoz" }] }),
  talk("বাংলা ভাষা", { track: "Language" }),
  talk("AI break", { isBreak: true }),
];

const found = (query: string) =>
  filterSessions(SESSIONS, readFilter(query), () => false)?.map(({ topic }) =>
    SESSIONS.findIndex((each) => each.topic === topic),
  );

test.each([
  ["q=AI", [0]],
  ["q=c%2B%2B", [0]],
  ["q=munoz+grund", [1]],
  ["q=Muñoz,+Zoë", [1]],
  ["q=ভাষা", [2]],
  ["q=language&room=Tsai+Hall", [2]],
  ["q=okafor", [0]],
  ["q=beginner", [0]],
  ["tag=Demo", [0, 1]],
  ["tag=Demo&language=de", [1]],
  ["tag=Dem", []],
  ["room=Tsai", []],
  ["stars=-", []],
  ["recorded=1", []],
  ["q=+&now=2030-01-01", undefined],
])("?%s finds %j", (query, indexes) => {
  expect(found(query)).toEqual(indexes);
});

describe("a session's papers", () => {
  const search = createPaperSearch(
    [
      ["120", "Linear models", "Ada Example"],
      ["121", "Trees", "Ana Lima, Bo Sample"],
      ["122", "Li-ion cells", "Kim Sample"],
      ["12", "Graphs", "Wei Li, Bo Sample"],
    ].map(([id, title, authors]) => ({ session: "one", id, title, authors })),
  );
  const abstracts = new Map([["120", " forests trees"]]);

  test.each([
    ["li", ["12", "122", "120", "121"]],
    ["12", ["12", "120", "121", "122"]],
    ["tree", ["121", "120"]],
    ["ada forests", ["120"]],
    ["kim forests", []],
  ])("that match %j come in the order %j", (term, ids) => {
    expect(search(term, abstracts)("one", "").map(({ id }) => id)).toEqual(ids);
  });
});
