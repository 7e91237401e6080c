import { z } from "zod";
import { exportedLinks, flag, listOf, text } from "./export-json";

const named = z.object({ id: text, name: text });

const answers = listOf(z.object({ questionId: text, answerValue: text }));

export const allData = z.object({
  sessions: z.array(
    z.object({
      id: text,
      title: text,
      description: text,
      startsAt: text,
      endsAt: text,
      status: text,
      roomId: text,
      liveUrl: text,
      recordingUrl: text,
      isServiceSession: flag,
      speakers: listOf(text),
      categoryItems: listOf(text),
      questionAnswers: answers,
    }),
  ),
  speakers: z.array(
    z.object({
      id: text,
      fullName: text,
      firstName: text,
      lastName: text,
      bio: text,
      tagLine: text,
      profilePicture: text,
      isTopSpeaker: flag,
      links: exportedLinks,
      questionAnswers: answers,
    }),
  ),
  categories: listOf(z.object({ title: text, items: listOf(named) })),
  rooms: listOf(named),
  questions: listOf(z.object({ id: text, question: text })),
});

export type AllData = z.infer<typeof allData>;

/** The answer to the question that is so worded. The others may be private, and are never read. */
export function answerTo(
  words: RegExp,
  given: z.infer<typeof answers>,
  { questions = [] }: AllData,
): string | undefined {
  const asked = questions.find(({ question = "" }) => words.test(question));
  return asked && given?.find(({ questionId }) => questionId === asked.id)?.answerValue;
}
