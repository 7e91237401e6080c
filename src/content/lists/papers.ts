import { z } from "zod";
import { isBreak } from "../../lib/breaks";
import { holding, link, markdown, sample, text } from "../model/fields";
import { guesser } from "../near-miss";
import { didYouMean, quote } from "../wording";
import type { List } from "./list";

const entry = z.object({
  id: text("The paper's number, or another id of its own."),
  title: text("The paper's title."),
  authors: z.array(text("An author's name.")).meta({ description: "The names of its authors, in order." }),
  track: text("The theme that it is listed under.").optional(),
  award: text('An award that it won, such as "Best paper".').optional(),
  abstract: markdown("What it is about.").optional(),
  url: link("Where to read it.").optional(),
  session: holding("session", "The id of the session in which it is presented.").optional(),
  sample,
});

export type Paper = z.infer<typeof entry>;

export const papers: List<typeof entry> = {
  label: "Accepted papers",
  entry,
  since: 2,
  ids: "exact",
  newEdition: "none",
  page: { linkedFromHome: false },
  sheetName: /paper|submission/i,

  check({ json: { papers, schedule } }, problems) {
    if (!schedule.valid) return;
    const sessions = new Map(
      schedule.valid.flatMap((session) => (session?.id ? [[session.id, session]] : [])),
    );
    const guess = guesser([...sessions.keys()]);
    papers.valid?.forEach((paper, index) => {
      const id = paper?.session;
      const session = sessions.get(id ?? "");
      if (id === undefined || (session && !isBreak(session))) return;
      problems.error(
        papers.placeOf(index, "session"),
        `"session" names ${quote(id)}, which is ${session ? "a break" : "not in schedule.json"}.`,
        session ? "Name a session that has a page." : didYouMean(guess(id), "Add the session there first."),
      );
    });
  },
};
