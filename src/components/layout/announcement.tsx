import type { ReactElement } from "react";
import { RichText } from "../ui/rich-text";
import { useLayoutData } from "./layout-data";

export function Announcement(): ReactElement | null {
  const announcement = useLayoutData().edition.announcement;
  if (!announcement) return null;
  return (
    <div
      role="note"
      aria-label="Announcement"
      className="relative z-10 border-y border-rim bg-raised print:hidden"
    >
      <RichText nodes={announcement} className="shell py-2.5 text-sm" />
    </div>
  );
}
