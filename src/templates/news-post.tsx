import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { BandText, PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { MarkdownBody } from "../components/markdown/markdown-body";
import { Typeset } from "../components/ui/typeset";
import { TextWithNavigation } from "../components/markdown/page-navigation";
import { SiteLink } from "../components/ui/site-link";

type Post = { title: string; path: string } | null;

/** The posts before and after this one. */
export function Neighbours({ older, newer }: { older: Post; newer: Post }): ReactElement | null {
  const t = useWords();
  if (!older && !newer) return null;
  const renderLink = (post: Post, label: string, className = ""): ReactElement | null =>
    post && (
      <SiteLink to={post.path} className={`card p-5 leading-snug hover:border-edge ${className}`}>
        <span className="eyebrow mb-1 block text-brand">{label}</span>
        <bdi className="font-bold">{post.title}</bdi>
      </SiteLink>
    );
  return (
    <nav aria-label={t("news.more")} className="mt-12 grid gap-3 sm:grid-cols-2 print:hidden">
      {renderLink(older, t("news.older"))}
      {renderLink(newer, t("news.newer"), "sm:col-start-2 sm:text-end")}
    </nav>
  );
}

export const query = graphql`
  query NewsPost($file: String!, $year: Int!) {
    edition(year: $year) {
      name
      newsPath
    }
    markdownPage(file: $file) {
      ...PageText
      typeset
      date
      dateText
      newer {
        title
        path
      }
      older {
        title
        path
      }
    }
  }
`;

export default function NewsPost({
  data: { edition, markdownPage: post },
}: PageProps<Queries.NewsPostQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <PageBand
        title={
          <span lang={post.lang ?? undefined}>
            <Typeset text={post.title} nodes={post.typeset} />
          </span>
        }
        back={{ label: t("news.description", { edition: edition.name }), to: edition.newsPath }}
      >
        <BandText>
          <time dateTime={post.date ?? undefined}>{post.dateText}</time>
          {post.byline && ` · ${post.byline}`}
        </BandText>
      </PageBand>
      <TextWithNavigation page={post}>
        <MarkdownBody nodes={post.body} lang={post.lang} />
        <Neighbours older={post.older} newer={post.newer} />
      </TextWithNavigation>
    </>
  );
}

export function Head({
  data,
  pageContext,
}: HeadProps<Queries.NewsPostQuery, { year: number }>): ReactElement {
  const { title, summary, path, date } = data.markdownPage;
  return (
    <>
      <PageHead year={pageContext.year} title={title} path={path} description={summary || title} />
      <meta property="article:published_time" content={date ?? undefined} />
      <WithoutReact />
    </>
  );
}
