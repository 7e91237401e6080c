import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { TalkDetails } from "../components/talk/talk-details";
import { formatDate } from "../lib/dates";
import { talkPath } from "../lib/routes";
import { describeTalk } from "../lib/structured-data";

export const query = graphql`
  query TalkPage($year: Int!, $id: String!) {
    edition(year: $year) {
      ...EditionName
      description
      days
      timeHeading
      joinUrl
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
  return <TalkDetails talk={talk} timeHeading={edition.timeHeading} editionJoinUrl={edition.joinUrl} />;
}

export function Head({ data }: HeadProps<Queries.TalkPageQuery>): ReactElement {
  const { build } = useLayoutData();
  const { talk, edition } = data;
  const when = [formatDate(talk.day), `${talk.zoneTime.time} ${edition.timeHeading}`, talk.room]
    .filter(Boolean)
    .join(", ");
  return (
    <PageHead
      year={data.edition.year}
      title={talk.pageTitle}
      path={talkPath(edition.year, talk.id)}
      description={`${talk.cancelled ? "Cancelled. " : ""}${when}. ${talk.summary ?? talk.topic}`}
      structuredData={describeTalk(build.url, edition, talk)}
    />
  );
}
