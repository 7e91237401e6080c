import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { Rosette } from "../ui/rosette";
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
}

export function Venue({ venue: { name, address, url }, attendance }: Props): ReactElement {
  const t = useWords();
  return (
    <HomeBlock id="venue" heading={t("venue.title")}>
      <div className="card overflow-hidden md:flex">
        <div className="relative grid min-h-32 shrink-0 place-items-center overflow-hidden bg-tint text-brand md:w-1/3 print:hidden">
          <Rosette className="absolute size-96 opacity-50" />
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
