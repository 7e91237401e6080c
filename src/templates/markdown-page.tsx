import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { Photo } from "../components/ui/photo";
import { RichText } from "../components/ui/rich-text";
import { PageBody } from "../components/ui/section";
import type { RichElement } from "../lib/rich-text";
import { markdownPagePath } from "../lib/routes";

export const query = graphql`
  query MarkdownPage($file: String!) {
    markdownPage(file: $file) {
      title
      summary
      body
    }
  }
`;

function renderImage({ photo, alt = "" }: RichElement): ReactElement | undefined {
  const sizes = "(min-width: 45rem) 40rem, calc(100vw - 2.5rem)";
  return (
    photo && (
      <Photo
        photo={photo}
        alt={alt}
        sizes={sizes}
        className="min-w-24 rounded-xl"
        style={{ maxWidth: photo.width }}
      />
    )
  );
}

export default function MarkdownPage({
  data: { markdownPage },
}: PageProps<Queries.MarkdownPageQuery>): ReactElement {
  return (
    <>
      <PageBand title={markdownPage.title} />
      <PageBody>
        <RichText nodes={markdownPage.body} renderImage={renderImage} className="max-w-text text-lg" />
      </PageBody>
    </>
  );
}

export function Head({
  data,
  pageContext,
}: HeadProps<Queries.MarkdownPageQuery, { slug: string }>): ReactElement {
  const { title, summary } = data.markdownPage;
  return <PageHead title={title} path={markdownPagePath(pageContext.slug)} description={summary || title} />;
}
