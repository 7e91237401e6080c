import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Drafts } from "./drafts";

interface Options<T> {
  /** Names the edition and the form, so that work is never offered to another. */
  key: string;
  address: string;
  initial: T;
  getLabel(work: T): string;
  isChanged(work: T): boolean;
  /** Brings older work up to date with the content. It must keep its identity between renders. */
  rebase?(work: T): T;
}

export interface DraftState<T> {
  work: T;
  isChanged: boolean;
  /** When the work was left, if it was there before the form opened. */
  restoredAt: number | undefined;
  /** Returns the latest work. After an `await`, that may be newer than `work`. */
  current(): T;
  update(change: (work: T) => T): void;
  /** Deletes the draft. If `saved` is given, it does so only if nothing has been typed since that was saved. */
  discard(saved?: T): void;
}

/** State that survives a reload, a crash and a visit to another page. */
export function useDraft<T>(
  drafts: Drafts,
  { key, address, initial, getLabel, isChanged, rebase }: Options<T>,
): DraftState<T> {
  const draft = useSyncExternalStore(drafts.changed.subscribe, () => drafts.get<T>(key));
  const [restoredAt, setRestoredAt] = useState(draft?.isBlank ? undefined : draft?.at);
  useEffect(() => () => void (drafts.get(key)?.isBlank && drafts.set(key, undefined)), [drafts, key]);
  const stored = draft?.work ?? initial;
  const work = useMemo(() => rebase?.(stored) ?? stored, [rebase, stored]);
  function current(): T {
    const latest = drafts.get<T>(key)?.work ?? initial;
    return latest === stored ? work : (rebase?.(latest) ?? latest);
  }
  return {
    work,
    isChanged: draft !== undefined && !draft.isBlank,
    restoredAt,
    current,
    update(change) {
      const next = change(current());
      drafts.set(key, {
        label: getLabel(next),
        address,
        at: Date.now(),
        work: next,
        isBlank: !isChanged(next),
      });
    },
    discard(saved) {
      if (saved === undefined || saved === current()) drafts.set(key, undefined);
      setRestoredAt(undefined);
    },
  };
}
