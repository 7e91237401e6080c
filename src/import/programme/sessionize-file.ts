import { z } from "zod";
import { exportedLinks, flag, listOf, text } from "./export-json";

const named = z.object({ id: text, name: text });

// The answers to an event's own questions may be private, so they are not read.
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
    }),
  ),
  categories: listOf(z.object({ title: text, items: listOf(named) })),
  rooms: listOf(named),
});

export type AllData = z.infer<typeof allData>;
