import type { ReactElement } from "react";
import type { ContentStore } from "../../changes/store";
import type { GitHubSettings } from "../../lib/editor";
import { ProblemLinks } from "../problems/problem-links";
import { needsToken, showNotice, useNotice } from "./notice";
import { TokenForm } from "./sign-in";

/** Shows the outcome of the last save. It stays visible while the editor fixes what it names. */
export function NoticePanel({
  github,
  store,
}: {
  github?: GitHubSettings;
  store: ContentStore;
}): ReactElement {
  const notice = useNotice();
  const onToken = (): void =>
    showNotice({ tone: "warning", heading: "The new token is in place. Save again.", problems: [] });
  return (
    <aside className="notices" aria-label="The last save" aria-live="polite">
      {notice && (
        <div className={`notice ${notice.tone}`}>
          <div>
            <p>
              {notice.tone === "refused" && <strong>Not saved. </strong>}
              {notice.tone === "refused" ? notice.heading : <strong>{notice.heading}</strong>}
              {notice.tone === "saved" && <span dir="auto"> {notice.subject}</span>}
            </p>
            <ProblemLinks problems={notice.problems} store={notice.tone === "refused" ? undefined : store} />
            {github && needsToken(notice.error) && <TokenForm github={github} onToken={onToken} />}
          </div>
          <button
            type="button"
            className="plain icon close"
            aria-label="Close this message"
            onClick={() => showNotice(undefined)}
          />
        </div>
      )}
    </aside>
  );
}
