import type { ReactElement } from "react";
import { During } from "../ui/during";
import { RichText } from "../ui/rich-text";
import { useLayoutData } from "./layout-data";
import { useWords } from "./use-words";

export function Announcement(): ReactElement | null {
  const t = useWords();
  const { announcement, announcementEnds } = useLayoutData().edition;
  if (!announcement) return null;
  return (
    <During
      as="div"
      until={announcementEnds}
      role="note"
      aria-label={t("announcement.label")}
      className="relative z-10 border-y border-band-line bg-raised print:hidden"
    >
      <RichText nodes={announcement} className="shell py-2.5 text-sm" />
    </During>
  );
}
