export type RegistrationState = "soon" | "open" | "closed";

export interface RegistrationPeriod {
  opens?: number | null;
  closes?: number | null;
}

export function registrationState({ opens, closes }: RegistrationPeriod, now: number): RegistrationState {
  if (now >= (closes ?? Infinity)) return "closed";
  return now < (opens ?? -Infinity) ? "soon" : "open";
}
