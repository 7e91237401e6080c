import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { FeeTable } from "../components/fees/fee-table";
import { Gallery } from "../components/gallery/gallery";
import { Home, HomeHead } from "../components/home/home";
import { HomeBlock } from "../components/home/home-block";
import { OwnSection } from "../components/home/own-section";
import { useWords } from "../components/layout/use-words";
import { listPath } from "../lib/addresses/routes";

export const query = graphql`
  query ComposedHomePage {
    edition {
      ...EventFacts
      ...HomeEdition
      ...Fees
      ownSections: homeSections {
        ...OwnSection
      }
      homePhotos {
        name
        path
        photos {
          ...GalleryItem
        }
      }
    }
  }
`;

/** A home page that has an editor's own sections, the fees or photos. */
export default function ComposedHomePage({
  data: { edition },
}: PageProps<Queries.ComposedHomePageQuery>): ReactElement {
  const t = useWords();
  const { ownSections, homePhotos, counts, year } = edition;

  function renderOtherSection(index: number): ReactNode {
    const section = ownSections?.[index];
    if (!section?.show) return section && <OwnSection section={section} />;
    if (section.show === "fees") {
      return (
        counts.fees > 0 && (
          <HomeBlock
            id="fees"
            heading={section.heading ?? t("fees.title")}
            more={{ label: t("home.fees"), to: listPath("fees", year) }}
          >
            <FeeTable edition={edition} />
          </HomeBlock>
        )
      );
    }
    return (
      homePhotos && (
        <HomeBlock
          id="gallery"
          heading={section.heading ?? t("home.photos", { name: homePhotos.name })}
          more={{ label: t("home.gallery"), to: homePhotos.path }}
        >
          {/* Whole rows of three fill the width, where a gallery leaves its last row short. */}
          <div className={homePhotos.photos.length % 3 === 0 ? "lg:[&>ul]:after:hidden" : ""}>
            <Gallery items={homePhotos.photos} />
          </div>
        </HomeBlock>
      )
    );
  }
  return <Home edition={edition} otherSection={renderOtherSection} />;
}

export function Head({ data }: HeadProps<Queries.ComposedHomePageQuery>): ReactElement {
  return <HomeHead edition={data.edition} />;
}
