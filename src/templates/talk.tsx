import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { useDates, useWords } from "../components/layout/use-words";
import { TalkDetails } from "../components/talk/talk-details";
import { talkPath } from "../lib/addresses/routes";
import { createTimeFormatter, formatClockTime } from "../lib/programme/session-times";
import { describeTalk } from "../lib/page/structured-data";

export const query = graphql`
  query TalkPage($year: Int!, $id: String!) {
    edition(year: $year) {
      ...EventFacts
      ...TalkEdition
    }
    talk(year: $year, id: $id) {
      ...Talk
      pageTitle
    }
  }
`;

export default function TalkPage({
  data: { talk, edition },
}: PageProps<Queries.TalkPageQuery>): ReactElement {
  return <TalkDetails talk={talk} edition={edition} />;
}

export function Head({ data }: HeadProps<Queries.TalkPageQuery>): ReactElement {
  const { build } = useLayoutData();
  const { talk, edition } = data;
  const [t, dates] = [useWords(), useDates()];
  const { congress } = createTimeFormatter(undefined, edition.timeHeading, dates)(talk);
  const when = [dates.date(congress.date), formatClockTime(congress, congress.time, ""), talk.room]
    .filter(Boolean)
    .join(", ");
  const sentences = [talk.cancelled && t("session.cancelled"), when, talk.summary ?? talk.topic];
  return (
    <PageHead
      year={data.edition.year}
      title={talk.pageTitle}
      path={talkPath(edition.year, talk.id)}
      description={sentences.filter(Boolean).join(". ")}
      structuredData={describeTalk(build.url, edition, talk)}
    />
  );
}
