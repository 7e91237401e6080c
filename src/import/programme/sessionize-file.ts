import * as z from "zod";
import { groupBy } from "../../lib/util/group-by";
import { exportedLinks, flag, optionalList, text, texts } from "./export-json";

const named = z.object({ id: text, name: text });

const answers = optionalList(z.object({ questionId: text, answerValue: text }));

export const allData = z.object({
  sessions: z.array(
    z.object({
      ...texts("id", "title", "description", "startsAt", "endsAt", "status", "roomId"),
      ...texts("liveUrl", "recordingUrl"),
      isServiceSession: flag,
      isPlenumSession: flag,
      speakers: optionalList(text),
      categoryItems: optionalList(text),
      questionAnswers: answers,
    }),
  ),
  speakers: z.array(
    z.object({
      ...texts("id", "fullName", "firstName", "lastName", "bio", "tagLine", "profilePicture"),
      isTopSpeaker: flag,
      links: exportedLinks,
      questionAnswers: answers,
    }),
  ),
  categories: optionalList(z.object({ title: text, items: optionalList(named) })),
  rooms: optionalList(named),
  questions: optionalList(z.object({ id: text, question: text })),
});

export type AllData = z.infer<typeof allData>;

/** The grid has each session under its day and room, with its speakers and categories spelled out. */
const grid = z
  .array(
    z.object({
      rooms: z.array(
        z.object({
          id: text,
          name: text,
          sessions: z.array(
            z.looseObject({
              speakers: optionalList(named),
              categories: optionalList(z.object({ name: text, categoryItems: optionalList(named) })),
            }),
          ),
        }),
      ),
    }),
  )
  .min(1);

/** Sessionize's "GridSmart" view in the shape of "All data". Any other JSON stays as it is. */
export function unwrapGrid(json: unknown): unknown {
  const rooms = grid.safeParse(json).data?.flatMap((day) => day.rooms);
  if (!rooms) return json;
  const all = rooms.flatMap((room) => room.sessions.map((session) => ({ roomId: room.id, ...session })));
  const categories = groupBy(
    all.flatMap((session) => session.categories ?? []),
    ({ name }) => name,
  );
  const people = new Map(
    all.flatMap(({ speakers = [] }) => speakers).map(({ id, name }) => [id, { id, fullName: name }]),
  );
  return {
    rooms,
    speakers: [...people.values()],
    categories: [...categories].map(([title, each]) => ({
      title,
      items: each.flatMap(({ categoryItems = [] }) => categoryItems),
    })),
    sessions: all.map(({ speakers = [], categories: own = [], ...session }) => ({
      ...session,
      speakers: speakers.map(({ id }) => id),
      categoryItems: own.flatMap(({ categoryItems = [] }) => categoryItems.map(({ id }) => id)),
    })),
  };
}

/** The answer to the question that is so worded. The others may be private, and are never read. */
export function answerTo(
  words: RegExp,
  given: z.infer<typeof answers>,
  { questions = [] }: AllData,
): string | undefined {
  const asked = questions.find(({ question = "" }) => words.test(question));
  return asked && given?.find(({ questionId }) => questionId === asked.id)?.answerValue;
}
