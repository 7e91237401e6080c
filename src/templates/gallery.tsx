import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { EditionBand } from "../components/archive/edition-band";
import { Gallery } from "../components/gallery/gallery";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { PageBody } from "../components/ui/section";
import { GALLERY_PATH, listPath } from "../lib/addresses/routes";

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
  const t = useWords();
  return (
    <>
      <EditionBand title={t("gallery.title")} />
      <PageBody>
        <Gallery items={data.edition.gallery} opensPage />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.GalleryPageQuery>): ReactElement {
  const t = useWords();
  const { year, isCurrent } = data.edition;
  return (
    <PageHead
      title={t("gallery.title")}
      year={year}
      path={isCurrent ? GALLERY_PATH : listPath("gallery", year)}
      description={t("gallery.description", { edition: data.edition.name })}
    />
  );
}
