import type { ReactElement } from "react";
import { groupAnchor } from "../../lib/addresses/routes";
import { EditionBand } from "../archive/edition-band";
import { useWords } from "../layout/use-words";
import { ComingSoon } from "../ui/empty-state";
import { JumpLinks } from "../ui/jump-links";
import { PageBody } from "../ui/section";
import { Committee } from "./committee";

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
