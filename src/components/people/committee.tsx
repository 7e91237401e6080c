import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { groupAnchor } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { StandInNote } from "../ui/stand-in-note";
import { MemberCards, MemberList } from "./members";

export const fragment = graphql`
  fragment Group on CommitteeGroup {
    name
    isCompact
    members {
      ...Member
    }
  }
`;

interface Props {
  groups: readonly Queries.GroupFragment[];
  heading: "h2" | "h3";
}

export function Committee({ groups, heading: Heading }: Props): ReactElement {
  const t = useWords();
  const lower = Heading === "h2" ? "h3" : "h4";
  return (
    <>
      <div className="space-y-10 sm:space-y-16">
        {groups.map(({ name, isCompact, members }, index) => (
          <div key={index} id={groupAnchor(index)}>
            {name && (
              <div className="list-heading">
                <Heading dir="auto">{name}</Heading>
                {isCompact && <p>{t("committee.count", { count: members.length })}</p>}
              </div>
            )}
            {isCompact ? (
              <MemberList members={members} />
            ) : (
              <MemberCards members={members} heading={name ? lower : Heading} />
            )}
          </div>
        ))}
      </div>
      <StandInNote entries={groups.flatMap(({ members }) => members)}>{t("committee.standIn")}</StandInNote>
    </>
  );
}
