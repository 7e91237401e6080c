import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Gallery } from "../components/gallery/gallery";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { PageBody } from "../components/ui/section";
import { GALLERY_PATH } from "../lib/routes";

const TITLE = "Gallery";

export const query = graphql`
  query GalleryPage($year: Int) {
    edition(year: $year) {
      ...EditionName
      gallery {
        ...GalleryItem
      }
    }
  }
`;

export default function GalleryPage({ data }: PageProps<Queries.GalleryPageQuery>): ReactElement {
  return (
    <>
      <PageBand title={TITLE} />
      <PageBody>
        <Gallery items={data.edition.gallery} opensPage />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.GalleryPageQuery>): ReactElement {
  return <PageHead title={TITLE} path={GALLERY_PATH} description={`Photos from ${data.edition.name}.`} />;
}
