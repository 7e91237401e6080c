import { isDuring, type Period } from "../time/period";

export type RegistrationState = "soon" | "open" | "closed";

/** Registration is soon, open and closed in turn; a state that has no time is left out. */
export function registrationPeriods({ from, until }: Period): (Period & { kind: RegistrationState })[] {
  const closes = until ?? undefined;
  const opens = from ?? undefined;
  const periods = [
    opens !== undefined && ({ kind: "soon", until: Math.min(opens, closes ?? opens) } as const),
    (opens ?? -Infinity) < (closes ?? Infinity) && ({ kind: "open", from: opens, until: closes } as const),
    closes !== undefined && ({ kind: "closed", from: closes } as const),
  ];
  return periods.filter((period) => period !== false);
}

/** Says which action is the main button when: the first one that is open. A period with none open has no `action`. */
export function firstOpenPeriods<T extends Period>(actions: readonly T[]): (Period & { action?: T })[] {
  const moments = actions.flatMap(({ from, until }) => [from ?? [], until ?? []].flat());
  const starts = [undefined, ...new Set(moments.sort((a, b) => a - b))]
    .map((from) => ({ from, action: actions.find((action) => isDuring(action, from ?? -Infinity)) }))
    .filter(({ action }, index, all) => index === 0 || action !== all[index - 1]?.action);
  return starts.map((start, index) => ({ ...start, until: starts[index + 1]?.from }));
}
