import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { dateAnchor, groupAnchor } from "../../lib/addresses/routes";
import { groupByLabel } from "../../lib/util/group-by";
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
        group
        note
        url
        sample
      }
    }
  }
`;

type Dates = Queries.TimelineFragment["timeline"];

/** Groups the dates by their call. Those of the whole congress come first, with no heading. */
export const groupDates = (timeline: Dates): { id: string; heading: string; dates: Dates }[] =>
  groupByLabel(timeline, ({ entry }) => entry.group ?? undefined)
    .sort((a, b) => Number(Boolean(a.label)) - Number(Boolean(b.label)))
    .map(({ label = "", items }, index) => ({ id: groupAnchor(index), heading: label, dates: items }));

function DateList({ dates, heading: Heading }: { dates: Dates; heading: "h2" | "h3" }): ReactElement {
  const t = useWords();
  return (
    <ol className="timeline">
      {dates.map((item) => {
        const { entry, nextFrom, due, end } = item;
        return (
          <li key={entry.id} id={dateAnchor(entry.id)}>
            <div className="flex flex-wrap items-baseline gap-x-3 md:col-start-2">
              <Heading dir="auto" className="text-xl tracking-tight lg:text-2xl">
                <FormerAnchors entry={entry} toAnchor={dateAnchor} />
                {entry.url ? (
                  <SiteLink to={entry.url} className="link -my-2 inline-block py-2 text-ink">
                    {entry.label}
                  </SiteLink>
                ) : (
                  entry.label
                )}
              </Heading>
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
            {entry.note && <RichText nodes={entry.note} className="mt-1 w-fit text-muted md:col-start-2" />}
          </li>
        );
      })}
    </ol>
  );
}

export function Timeline({ edition: { timeline } }: { edition: Queries.TimelineFragment }): ReactElement {
  const t = useWords();
  return (
    <>
      {groupDates(timeline).map(({ id, heading, dates }) => (
        <div key={id} id={id} className="not-first:mt-14 sm:not-first:mt-20">
          {heading && (
            <h2 dir="auto" className="mb-8 border-t-2 border-brand pt-5 text-heading">
              {heading}
            </h2>
          )}
          <DateList dates={dates} heading={heading ? "h3" : "h2"} />
        </div>
      ))}
      <PlaceholderNote entries={timeline.map(({ entry }) => entry)}>{t("dates.standIn")}</PlaceholderNote>
    </>
  );
}
