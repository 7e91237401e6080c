/** The icons that src/components/ui/icon.tsx draws itself. */
export const OWN_ICONS = ["microphone", "chat", "briefcase", "people", "globe", "video"] as const;

/** Icons of the package bootstrap-icons. A page carries only those that it shows. */
export const LIBRARY_ICONS = `
  airplane award bank bar-chart book broadcast buildings calendar-event camera
  cash-coin clock cloud code-slash compass cpu cup-hot database diagram-3
  easel eye file-earmark-text flask flower1 gear gift graph-up-arrow heart
  heart-pulse journal-text laptop lightbulb lightning map megaphone mortarboard music-note-beamed
  palette pencil person-workspace puzzle robot rocket-takeoff search shield-check star
  ticket-perforated tools translate tree trophy universal-access wifi
`
  .trim()
  .split(/\s+/);
