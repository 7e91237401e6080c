import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { listPath } from "../../lib/addresses/routes";
import { When } from "../dates/when";
import { useWords } from "../layout/use-words";
import { CardTitle } from "../ui/card-title";
import { During } from "../ui/during";
import { HomeBlock } from "./home-block";

export const fragment = graphql`
  fragment NextDates on EventJson {
    year
    timeline {
      ...When
      end
      soonFrom
      entry {
        label
        url
      }
    }
  }
`;

/** The few dates that come next by the visitor's clock. It goes when the last has passed. */
export function NextDates({
  edition: { year, timeline },
  heading,
}: {
  edition: Queries.NextDatesFragment;
  heading: string;
}): ReactElement {
  const t = useWords();
  return (
    <During as="div" until={Math.max(...timeline.map(({ end }) => end))}>
      <HomeBlock
        id="dates"
        heading={heading}
        more={{ label: t("home.allDates"), to: listPath("dates", year) }}
      >
        <ol className="grid gap-x-8 gap-y-7 md:grid-cols-3">
          {timeline.map((item, index) => (
            <During
              as="li"
              key={index}
              from={item.soonFrom}
              until={item.end}
              className="relative border-t-2 border-brand pt-4"
            >
              <h3 dir="auto" className="mb-1 text-xl tracking-tight lg:text-2xl">
                <CardTitle url={item.entry.url}>{item.entry.label}</CardTitle>
              </h3>
              <When when={item} />
            </During>
          ))}
        </ol>
      </HomeBlock>
    </During>
  );
}
