import type { ReactElement } from "react";

const PATHS = {
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  briefcase: "M4 8h16v11H4zM9 8V5h6v3M4 13h16",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  chat: "M3 4h13v9H8l-5 3zM19 9h2v11l-4-3h-7v-1",
  chevron: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  file: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  mail: "M3 6h18v13H3zM3 7l9 7 9-7",
  menu: "M4 7h16M4 12h16M4 17h16",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5 11a7 7 0 0014 0M12 18v3",
  people: "M9 4a4 4 0 100 8 4 4 0 000-8zM2 21a7 6 0 0114 0M16 4a4 4 0 010 8M19 16q3 2 3 5",
  phone: "M7 3h10v18H7zM11 17h2",
  pin: "M12 21q-7-6-7-11a7 7 0 0114 0q0 5-7 11zM12 8a2 2 0 100 4 2 2 0 000-4z",
  play: "M8 5l11 7-11 7z",
  search: "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l5 5",
  video: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
} as const;

export type IconName = keyof typeof PATHS;

/** The icon that an editor named, or `fallback`. */
export const resolveIconName = (name: string | null, fallback: IconName): IconName =>
  name !== null && name in PATHS ? (name as IconName) : fallback;

export function Icon({ name, className = "size-5" }: { name: IconName; className?: string }): ReactElement {
  // Arrows are mirrored in right-to-left languages, unless they are rotated to point up or down.
  const followsText = (name === "arrow" || name === "back") && !className.includes("rotate-90");
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      className={`icon ${followsText ? "rtl:[transform:scaleX(-1)] " : ""}${className}`}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

/** An icon of bootstrap-icons, whose `shapes` the build has read from the package. */
export function LibraryIcon({ shapes, className }: { shapes: string; className: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 16 16"
      aria-hidden="true"
      className={`fill-current ${className}`}
      dangerouslySetInnerHTML={{ __html: shapes }}
    />
  );
}
