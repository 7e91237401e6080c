import { filterSessions, readFilter } from "../../../src/lib/programme/session-filter";

const talk = (topic: string, more = {}) => ({
  code: topic,
  topic,
  kind: null,
  room: "Tsai Hall",
  track: null,
  isBreak: false,
  speakers: [],
  ...more,
});
const SESSIONS = [
  talk("Generative-AI in C++"),
  talk("Datenschutzgrundverordnung", { speakers: [{ name: "Zoë Muñoz" }] }),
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
  ["room=Tsai", []],
  ["stars=-", []],
  ["recorded=1", []],
  ["q=+&now=2030-01-01", undefined],
])("?%s finds %j", (query, indexes) => {
  expect(found(query)).toEqual(indexes);
});
