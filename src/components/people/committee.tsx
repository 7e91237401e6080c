import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { groupAnchor } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { PlaceholderNote } from "../ui/placeholder-note";
import { SiteLink } from "../ui/site-link";
import { Avatar } from "./avatar";

export const membersFragment = graphql`
  fragment Member on CommitteeJson {
    name
    role
    affiliation
    initial
    sample
    links {
      label
      url
    }
    photo(use: AVATAR) {
      ...Picture
    }
  }
`;

type Member = Queries.MemberFragment;

/**
 * A member's links. Screen readers also get the member's name, because a page may have hundreds of links called
 * "Website".
 */
function Links({ member: { name, links } }: { member: Member }): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <p className="-mb-2.5 flex flex-wrap gap-x-4 text-sm">
      {links.map(({ label, url }, index) => (
        <SiteLink key={index} to={url} dir="auto" className="link inline-flex min-h-11 min-w-11 items-center">
          {label}
          <span className="sr-only">{`: ${name}`}</span>
        </SiteLink>
      ))}
    </p>
  );
}

interface MemberCardsProps {
  members: readonly Member[];
  heading: "h2" | "h3" | "h4";
}

function MemberCards({ members, heading: Heading }: MemberCardsProps): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3">
      {members.map((member, index) => (
        <li key={index} className="card flex flex-wrap items-center gap-4 p-4 sm:p-5">
          <Avatar person={member} size={4} />
          <div className="min-w-0 flex-1 basis-32">
            <Heading dir="auto" className="text-lg leading-snug font-bold">
              {member.name}
            </Heading>
            <p dir="auto" className="text-sm text-muted empty:hidden">
              {member.affiliation}
            </p>
            {member.role && (
              <p dir="auto" className="badge mt-1.5">
                {member.role}
              </p>
            )}
            <Links member={member} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function MemberList({ members }: Pick<MemberCardsProps, "members">): ReactElement {
  const hasPortraits = members.some(({ photo }) => photo);
  return (
    <ul
      className={`member-list card ${hasPortraits ? "" : "max-sm:grid-cols-[repeat(auto-fill,minmax(min(100%,7.25rem),1fr))]"}`}
    >
      {members.map((member, index) => (
        <li key={index}>
          {hasPortraits && <Avatar person={member} size={2.5} />}
          <div>
            <p dir="auto">{member.name}</p>
            {[member.role, member.affiliation].map(
              (line, position) =>
                line && (
                  <p key={position} dir="auto">
                    {line}
                  </p>
                ),
            )}
            <Links member={member} />
          </div>
        </li>
      ))}
    </ul>
  );
}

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
      <PlaceholderNote entries={groups.flatMap(({ members }) => members)}>
        {t("committee.standIn")}
      </PlaceholderNote>
    </>
  );
}
