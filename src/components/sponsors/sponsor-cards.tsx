import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { type RichNode, toPlainText } from "../../lib/text/rich-text";
import { useWords } from "../layout/use-words";
import { CardTitle } from "../ui/card-title";
import { RichText } from "../ui/rich-text";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Logo } from "./logo";

export const fragment = graphql`
  fragment SponsorCards on EventJson {
    ...SponsorWall
    sponsorTiers {
      sponsors {
        text
      }
    }
  }
`;

const LONGEST_IN_CARD = 280;

const COLUMNS_BY_SIZE = [
  "md:grid-cols-2",
  "sm:grid-cols-2 md:grid-cols-3",
  "grid-cols-2 sm:grid-cols-3 lg:grid-cols-5",
];

export function SponsorCards({ edition }: { edition: Queries.SponsorCardsFragment }): ReactElement {
  const t = useWords();
  const tiers = edition.sponsorTiers;
  return (
    <>
      {tiers.map(({ name: tier, size, sponsors }, rank) => {
        const Heading = tier ? "h3" : "h2";
        // The narrowest cards have no room for text, so a tier with descriptions gets wider cards. Its logos keep
        // their size.
        const columns = COLUMNS_BY_SIZE[sponsors.some(({ text }) => text) ? Math.min(size, 1) : size];
        // Paragraphs are hard to read in a narrow, centred column, so they get a row with the logo beside them.
        const hasRows = sponsors.some(
          ({ text }) =>
            text &&
            (text.length > 1 ||
              toPlainText(text as readonly object[] as RichNode[]).length > LONGEST_IN_CARD),
        );
        return (
          <div key={rank} className="not-first:mt-10 sm:not-first:mt-16">
            {tier && (
              <div className="list-heading">
                <h2 dir="auto">{tier}</h2>
              </div>
            )}
            <ul
              data-size={size}
              className={`sponsor-cards grid gap-3 sm:gap-4 ${hasRows ? "sponsor-rows grid-cols-1" : columns}`}
            >
              {sponsors.map(({ name, url, logo, text }, index) => (
                <li key={index} className="card relative flex flex-col justify-center p-2">
                  {logo && <Logo logo={logo} alt="" />}
                  <div className={`p-3 text-center ${logo ? "grow" : ""}`}>
                    <Heading dir="auto" className={`leading-snug ${size === 0 ? "text-xl" : ""}`}>
                      <CardTitle url={url}>{name}</CardTitle>
                    </Heading>
                    {text && (
                      <RichText nodes={text} className="mx-auto mt-1 max-w-md text-muted [&_a]:relative" />
                    )}
                  </div>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      <PlaceholderNote entries={tiers.flatMap(({ sponsors }) => sponsors)}>
        {t("sponsors.standIn")}
      </PlaceholderNote>
    </>
  );
}
