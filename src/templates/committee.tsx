import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { PAGES } from "../lib/addresses/routes";
import { EditionBand } from "../components/archive/edition-band";
import { ComingSoon } from "../components/ui/empty-state";
import { JumpLinks } from "../components/ui/jump-links";
import { PageBody } from "../components/ui/section";
import { Committee, listGroupTargets, listSections } from "../components/people/committee";
import { ListHead } from "../components/archive/list-head";

export const query = graphql`
  query CommitteePage($year: Int) {
    edition(year: $year) {
      name
      committeeGroups {
        ...Group
      }
    }
  }
`;

export default function CommitteePage({ data }: PageProps<Queries.CommitteePageQuery>): ReactElement {
  const groups = data.edition.committeeGroups;
  const t = useWords();
  const targets = listSections(groups).flatMap(({ id, name, groups: own }) =>
    id && name ? { id, heading: name } : listGroupTargets(own),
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

export function Head({
  data,
  pageContext: { year },
}: HeadProps<Queries.CommitteePageQuery, { year?: number }>): ReactElement {
  const t = useWords();
  const head = year ? (
    <ListHead list="committee" year={year} title="committee.title" />
  ) : (
    <PageHead
      title={t("committee.title")}
      path={PAGES.committee}
      description={t("committee.description", { name: data.edition.name })}
    />
  );
  return (
    <>
      {head}
      <WithoutReact />
    </>
  );
}
