import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { CardTitle } from "../ui/card-title";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Logo } from "./logo";

export const fragment = graphql`
  fragment SponsorWall on EventJson {
    sponsorTiers {
      name
      size
      sponsors {
        name
        url
        sample
        logo(use: LOGO) {
          ...Logo
        }
      }
    }
  }
`;

/** Shows the sponsors' logos by tier. A sponsor without a logo is shown by name. */
export function SponsorWall({ edition }: { edition: Queries.SponsorWallFragment }): ReactElement {
  const t = useWords();
  const tiers = edition.sponsorTiers;
  return (
    <>
      {tiers.map(({ name: tier, size, sponsors }, rank) => (
        <div key={rank} className="tier">
          {tier && (
            <h3 dir="auto" className="eyebrow text-brand">
              {tier}
            </h3>
          )}
          <ul data-size={size} className="logo-wall">
            {sponsors.map(({ name, url, logo }, index) => (
              <li key={index} dir="auto" className="card">
                <CardTitle url={url}>
                  {logo ? <Logo logo={logo} alt={name} /> : <span className="name-plate">{name}</span>}
                </CardTitle>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <PlaceholderNote entries={tiers.flatMap(({ sponsors }) => sponsors)}>
        {t("sponsors.standIn")}
      </PlaceholderNote>
    </>
  );
}
