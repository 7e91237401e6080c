import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

/** An edition's posts, newest first. The newest stands out on a card. */
export function NewsList({ posts }: { posts: readonly Queries.PostSummaryFragment[] }): ReactElement {
  return (
    <ol className="max-w-5xl">
      {posts.map(({ title, path, date, dateText, summary }, index) => (
        <li
          key={path}
          className={`relative gap-8 md:flex md:items-baseline md:px-8 ${index === 0 ? "card mb-4 p-5 md:py-10" : "border-b border-line py-6 last:border-0 md:py-8"}`}
        >
          <time dateTime={date ?? undefined} className="eyebrow mb-2 block shrink-0 text-brand md:w-44">
            {dateText}
          </time>
          <div className="min-w-0 flex-1">
            <h2 dir="auto" className={index === 0 ? "text-heading" : "text-xl leading-snug tracking-tight"}>
              <SiteLink to={path} className="card-link quiet-link">
                {title}
              </SiteLink>
            </h2>
            <p dir="auto" className={`max-w-text text-muted ${index === 0 ? "mt-3 text-lead" : "mt-1.5"}`}>
              {summary}
            </p>
          </div>
          <Icon name="arrow" className="size-5 self-center text-brand max-md:hidden print:hidden" />
        </li>
      ))}
    </ol>
  );
}
