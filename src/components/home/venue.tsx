import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { Ornament } from "../ui/ornament";
import { HomeBlock } from "./home-block";
import { MoreLink } from "./more-link";

export const fragment = graphql`
  fragment Venue on EventJson {
    attendance
    venue {
      name
      address
      url
    }
  }
`;

interface Props {
  venue: NonNullable<Queries.VenueFragment["venue"]>;
  attendance: string | null;
  heading: string;
}

export function Venue({ venue: { name, address, url }, attendance, heading }: Props): ReactElement {
  const t = useWords();
  const { hasOrnament } = useLayoutData().look;
  return (
    <HomeBlock id="venue" heading={heading}>
      <div className="card overflow-hidden md:flex">
        <div
          className={`relative grid shrink-0 place-items-center overflow-hidden bg-tint text-brand print:hidden ${hasOrnament ? "min-h-32 md:w-1/3" : "min-h-20 md:w-40"}`}
        >
          <Ornament className="absolute size-96 opacity-50" />
          <Icon name="pin" className="size-10" />
        </div>
        <div className="p-6 sm:p-10">
          {attendance === "hybrid" && <p className="badge mb-3">{t("venue.hybrid")}</p>}
          {attendance === "in-person" && <p className="badge mb-3">{t("venue.inPerson")}</p>}
          <h3 dir="auto" className="text-2xl tracking-tight lg:text-3xl">
            {name}
          </h3>
          <p dir="auto" className="mt-2 text-lead whitespace-pre-line text-muted empty:hidden">
            {address}
          </p>
          {url && <MoreLink to={url}>{t("venue.link")}</MoreLink>}
        </div>
      </div>
    </HomeBlock>
  );
}
