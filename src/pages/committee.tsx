import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { groupAnchor, PAGES } from "../lib/addresses/routes";
import { EditionBand } from "../components/archive/edition-band";
import { ComingSoon } from "../components/ui/empty-state";
import { JumpLinks } from "../components/ui/jump-links";
import { PageBody } from "../components/ui/section";
import { Committee } from "../components/people/committee";

export function CommitteePage({ groups }: { groups: readonly Queries.GroupFragment[] }): ReactElement {
  const t = useWords();
  const targets = groups.flatMap(({ name }, index) =>
    name ? { id: groupAnchor(index), heading: name } : [],
  );
  return (
    <>
      <EditionBand title={t("committee.title")}>
        <JumpLinks label={t("committee.groups")} targets={targets} />
      </EditionBand>
      <PageBody>
        {groups.length > 0 ? (
          <Committee groups={groups} heading="h2" />
        ) : (
          <ComingSoon icon="people">{t("committee.comingSoon")}</ComingSoon>
        )}
      </PageBody>
    </>
  );
}

export const query = graphql`
  query CommitteePage {
    edition {
      name
      committeeGroups {
        ...Group
      }
    }
  }
`;

export default function CurrentCommitteePage({ data }: PageProps<Queries.CommitteePageQuery>): ReactElement {
  return <CommitteePage groups={data.edition.committeeGroups} />;
}

export function Head({ data }: HeadProps<Queries.CommitteePageQuery>): ReactElement {
  const t = useWords();
  const description = t("committee.description", { name: data.edition.name });
  return (
    <>
      <PageHead title={t("committee.title")} path={PAGES.committee} description={description} />
      <WithoutReact />
    </>
  );
}
