import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { MarkdownBody } from "../components/markdown/markdown-body";
import { PageBody } from "../components/ui/section";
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

export default function MarkdownPage({
  data: { markdownPage },
}: PageProps<Queries.MarkdownPageQuery>): ReactElement {
  return (
    <>
      <PageBand title={markdownPage.title} />
      <PageBody>
        <MarkdownBody nodes={markdownPage.body} />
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
