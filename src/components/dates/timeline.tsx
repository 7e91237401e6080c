import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { dateAnchor } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { During } from "../ui/during";
import { FormerAnchors } from "../ui/former-anchors";
import { RichText } from "../ui/rich-text";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { When } from "./when";

export const fragment = graphql`
  fragment Timeline on EventJson {
    timeline {
      ...When
      due
      end
      nextFrom
      isAoe
      entry {
        id: jsonId
        formerIds
        label
        note
        url
        sample
      }
    }
  }
`;

export function Timeline({ edition: { timeline } }: { edition: Queries.TimelineFragment }): ReactElement {
  const t = useWords();
  return (
    <>
      <ol className="timeline">
        {timeline.map((item) => {
          const { entry, nextFrom, due, end } = item;
          return (
            <li key={entry.id} id={dateAnchor(entry.id)}>
              <div className="flex flex-wrap items-baseline gap-x-3 md:col-start-2">
                <h2 dir="auto" className="text-xl tracking-tight lg:text-2xl">
                  <FormerAnchors entry={entry} toAnchor={dateAnchor} />
                  {entry.url ? (
                    <SiteLink to={entry.url} className="link -my-2 inline-block py-2 text-ink">
                      {entry.label}
                    </SiteLink>
                  ) : (
                    entry.label
                  )}
                </h2>
                <During as="p" from={nextFrom} until={due} className="timeline-mark timeline-ahead">
                  {t("dates.next")}
                </During>
                {due < end && (
                  <During as="p" from={due} until={end} className="timeline-mark timeline-ahead">
                    {t("dates.now")}
                  </During>
                )}
                <During as="p" from={end} className="timeline-mark">
                  {t("dates.passed")}
                </During>
              </div>
              <When when={item} />
              {entry.note && <RichText nodes={entry.note} className="mt-1 text-muted md:col-start-2" />}
            </li>
          );
        })}
      </ol>
      <PlaceholderNote entries={timeline.map(({ entry }) => entry)}>{t("dates.standIn")}</PlaceholderNote>
    </>
  );
}
