import { type ReactElement, useContext } from "react";
import { RichText } from "../ui/rich-text";
import { FrameContext } from "./frame";

export function Announcement(): ReactElement | null {
  const announcement = useContext(FrameContext)?.edition.announcement;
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
