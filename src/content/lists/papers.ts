import * as z from "zod";
import { checkPresentations } from "../checks/presentations";
import { paperRoutes, paperListAnchors } from "../site-map/papers";
import { code, formerIds, holding, link, links, markdown, properName, sample, text } from "../model/fields";
import type { List } from "./list";
import { presentation } from "./presentations";
import type { Session } from "./schedule-entry";

const entry = z.object({
  id: code(
    'The paper\'s number, or another id of its own. Lower-case words, like "tides-from-orbit", are not shown.',
  ),
  title: text("The paper's title."),
  authors: z
    .array(
      properName(
        'An author\'s name, or "et al.". Braces mark a double surname for citations: "Neva {Orrow Tolland}".',
      ),
    )
    .meta({ description: "The names of its authors, in order." }),
  track: text("The theme that it is listed under.").optional(),
  award: text('An award that it won, such as "Best paper".').optional(),
  abstract: markdown("What it is about.").optional(),
  url: link("Where to read it.").optional(),
  session: holding("session", "The session in which it is presented, by its id.").optional(),
  presentations: z.array(presentation).optional().meta({
    description: "Each time that it is presented, for a paper with a time, a board or several sessions.",
    since: 3,
  }),
  links: links("Its other links, such as reviews, code or a video.").optional().meta({ since: 3 }),
  formerIds: formerIds(code),
  sample,
});

export type Paper = z.infer<typeof entry>;

export const papers: List<typeof entry, { papers: Paper; schedule: Session }> = {
  label: "Accepted papers",
  singular: "paper",
  entry,
  since: 2,
  ids: "exact",
  newEdition: "none",
  page: { linkedFromHome: false },
  sheetName: /paper|submission/i,

  anchors: paperListAnchors,
  routes: paperRoutes,

  check: checkPresentations,
};
