import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { InlineScript } from "./inline-script";
import { useLayoutData } from "./layout-data";
import { useWords } from "./use-words";

/** For every page's Head. The service worker removes itself once it meets a page without this mark. */
export function OfflineScript(): ReactElement | null {
  const t = useWords();
  const { serviceWorker } = useLayoutData().settings;
  if (!serviceWorker) return null;
  return (
    <>
      <meta name="offline" content="" />
      <InlineScript
        name="offline"
        facts={{ worker: withPrefix(serviceWorker), notice: t("offline.notice") }}
      />
    </>
  );
}
