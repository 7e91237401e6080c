export const isBreak = (session: { kind?: string | null }): boolean =>
  session.kind?.toLowerCase() === "break";
