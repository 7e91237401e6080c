import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { StandInNote } from "../ui/stand-in-note";
import { Avatar } from "./avatar";

export const fragment = graphql`
  fragment Member on CommitteeJson {
    name
    role
    affiliation
    initial
    sample
    photo(use: AVATAR) {
      ...Picture
    }
  }
`;

interface Props {
  members: readonly Queries.MemberFragment[];
  heading: "h2" | "h3";
}

export function CommitteeGrid({ members, heading: Heading }: Props): ReactElement {
  return (
    <>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3">
        {members.map((member, index) => (
          <li key={index} className="card flex items-center gap-4 p-4 sm:p-5">
            <Avatar person={member} size={4} />
            <div className="min-w-0">
              <Heading className="text-lg leading-snug">{member.name}</Heading>
              {member.affiliation && <p className="text-sm text-muted">{member.affiliation}</p>}
              <p className="badge mt-1.5">{member.role}</p>
            </div>
          </li>
        ))}
      </ul>
      <StandInNote entries={members}>Made-up names stand in for the real members.</StandInNote>
    </>
  );
}
