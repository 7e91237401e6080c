import { useEffect, useRef, useState } from "react";
import type { ContentFolder, FileChange } from "../../content/folder";
import type { Content } from "../../content/content";
import { getErrorMessage } from "../../content/wording";
import { unanswered } from "../../changes/questions";
import type { ContentStore } from "../../changes/store";
import { mergeEdits } from "../../changes/edits";
import { isError } from "../../content/problem";
import { type Plan, tryChanges } from "../../changes/save";
import { type ShownProblem, showProblem } from "../problems/shown-problems";

/** The content as it would be if the work were saved now. */
export interface Trial {
  plan: Plan;
  changes: readonly FileChange[];
  folder: ContentFolder;
  /** Absent while there is an error. */
  content?: Content;
  /** The problems in the file that is being edited, and any new ones that the work causes in other files. */
  problems: (ShownProblem & { isNew: boolean })[];
  /** Why the work could not even be tried. */
  failure?: string;
}

/** If a check takes more milliseconds than this, the next one waits for a pause in typing. */
const QUICK = 150;
const PAUSE = 600;

async function tryOut(store: ContentStore, plan: Plan, watched: string | undefined): Promise<Trial> {
  try {
    const { changes, folder, result, added, blocking } = await tryChanges(
      store,
      await mergeEdits(store, await plan(unanswered), unanswered),
    );
    const [fresh, stopping] = [new Set(added), new Set(blocking)];
    const found = result.problems.filter((problem) => fresh.has(problem) || problem.file === watched);
    const problems = found.map((problem) => ({
      ...showProblem(problem, folder, store.folder()),
      isNew: fresh.has(problem),
      isError: isError(problem) || stopping.has(problem),
    }));
    return { plan, changes, folder, content: result.content, problems };
  } catch (error) {
    return { plan, changes: [], folder: store.folder(), problems: [], failure: getErrorMessage(error) };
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
