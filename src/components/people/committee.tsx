import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { groupAnchor, sectionAnchor } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { PlaceholderNote } from "../ui/placeholder-note";
import { JumpLinks } from "../ui/jump-links";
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

type HeadingTag = "h2" | "h3" | "h4" | "h5";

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
  heading: HeadingTag;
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
    section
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

type Group = Queries.GroupFragment & { id: string };

interface CommitteeSection {
  id?: string;
  name: string | null;
  groups: Group[];
}

/** Gathers the groups into their sections, and gives both their anchors. */
export function listSections(groups: Props["groups"]): CommitteeSection[] {
  const sections: CommitteeSection[] = [{ name: null, groups: [] }];
  groups.forEach((group, index) => {
    if (group.section)
      sections.push({ id: sectionAnchor(sections.length - 1), name: group.section, groups: [] });
    sections.at(-1)?.groups.push({ ...group, id: groupAnchor(index) });
  });
  return sections.filter((section) => section.groups.length > 0);
}

export const listGroupTargets = (groups: readonly Group[]): { id: string; heading: string }[] =>
  groups.flatMap(({ id, name }) => (name ? { id, heading: name } : []));

const getLowerHeading = (heading: HeadingTag): HeadingTag => `h${Number(heading[1]) + 1}` as HeadingTag;

function CommitteeGroup({ group, heading: Heading }: { group: Group; heading: HeadingTag }): ReactElement {
  const t = useWords();
  const { id, name, isCompact, members } = group;
  return (
    <div id={id}>
      {name && (
        <div className="list-heading">
          <Heading dir="auto" className="font-bold">
            {name}
          </Heading>
          {isCompact && <p>{t("committee.count", { count: members.length })}</p>}
        </div>
      )}
      {isCompact ? (
        <MemberList members={members} />
      ) : (
        <MemberCards members={members} heading={name ? getLowerHeading(Heading) : Heading} />
      )}
    </div>
  );
}

export function Committee({ groups, heading: Heading }: Props): ReactElement {
  const t = useWords();
  return (
    <>
      <div className="space-y-14 sm:space-y-24">
        {listSections(groups).map(({ id, name, groups: own }, index) => (
          <div key={index} id={id} className={name ? "space-y-8 sm:space-y-12" : "space-y-10 sm:space-y-16"}>
            {name && (
              <div className="border-t-2 border-brand pt-5">
                <Heading dir="auto" className="text-heading">
                  {name}
                </Heading>
                <JumpLinks
                  label={`${name}: ${t("committee.groups")}`}
                  summary={t("committee.groups")}
                  targets={listGroupTargets(own)}
                />
              </div>
            )}
            {own.map((group) => (
              <CommitteeGroup
                key={group.id}
                group={group}
                heading={name ? getLowerHeading(Heading) : Heading}
              />
            ))}
          </div>
        ))}
      </div>
      <PlaceholderNote entries={groups.flatMap(({ members }) => members)}>
        {t("committee.standIn")}
      </PlaceholderNote>
    </>
  );
}
