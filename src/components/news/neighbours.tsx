import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";

type Post = { title: string; path: string } | null;

/** The posts before and after this one. */
export function Neighbours({ older, newer }: { older: Post; newer: Post }): ReactElement | null {
  const t = useWords();
  if (!older && !newer) return null;
  const link = (post: Post, label: string, className = ""): ReactElement | null =>
    post && (
      <SiteLink to={post.path} className={`card p-5 leading-snug hover:border-edge ${className}`}>
        <span className="eyebrow mb-1 block text-brand">{label}</span>
        <bdi className="font-bold">{post.title}</bdi>
      </SiteLink>
    );
  return (
    <nav aria-label={t("news.more")} className="mt-12 grid gap-3 sm:grid-cols-2 print:hidden">
      {link(older, t("news.older"))}
      {link(newer, t("news.newer"), "sm:col-start-2 sm:text-end")}
    </nav>
  );
}
