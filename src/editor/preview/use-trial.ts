import { useEffect, useRef, useState } from "react";
import type { ContentFolder, FileChange } from "../../content/folder";
import type { Content } from "../../content/content";
import { reasonOf } from "../../content/wording";
import { unanswered } from "../merge/questions";
import type { ContentStore } from "../save/content-store";
import { newProblems } from "../save/new-problems";
import type { Plan } from "../save/save";
import { type ShownProblem, shownProblems } from "../save/shown-problems";

/** The content as it would be if the work were saved now. */
export interface Trial {
  plan: Plan;
  changes: readonly FileChange[];
  folder: ContentFolder;
  /** Absent while there is an error. */
  content?: Content;
  /** Those of the watched file, and any that the work brings about elsewhere. */
  problems: (ShownProblem & { isNew: boolean })[];
  /** Why the work could not even be tried. */
  failure?: string;
}

/** A check that takes longer than this would make typing stutter, so it waits for a pause. */
const QUICK = 150;
const PAUSE = 600;

async function tryOut(store: ContentStore, plan: Plan, watched: string | undefined): Promise<Trial> {
  try {
    const changes = await plan(unanswered);
    const [before, after] = [await store.check(), await store.check(changes)];
    const fresh = new Set(newProblems(before.problems, after.problems));
    const found = after.problems.filter((problem) => fresh.has(problem) || problem.file === watched);
    const folder = store.folder(changes);
    const problems = shownProblems(found, folder).map((shown, at) =>
      Object.assign(shown, { isNew: fresh.has(found[at] as never) }),
    );
    return { plan, changes, folder, content: after.content, problems };
  } catch (error) {
    return { plan, changes: [], folder: store.folder(), problems: [], failure: reasonOf(error) };
  }
}

/** Runs the checks of a save on each new `plan`, and saves nothing. The result lags a little behind. */
export function useTrial(store: ContentStore, plan: Plan, watched?: string): Trial | undefined {
  const [trial, setTrial] = useState<Trial>();
  const lastCost = useRef(0);
  useEffect(() => {
    let isStale = false;
    async function run(): Promise<void> {
      await store.check();
      const start = performance.now();
      const result = await tryOut(store, plan, watched);
      lastCost.current = performance.now() - start;
      if (!isStale) setTrial(result);
    }
    const timer = setTimeout(() => void run(), lastCost.current > QUICK ? PAUSE : 20);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [store, plan, watched]);
  return trial;
}
