import { Component, type ReactElement, type ReactNode } from "react";
import { PAGES } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import { SiteSearchLink } from "../ui/site-search-link";
import { PageBand } from "./page-band";
import { useWords } from "./use-words";

/**
 * The error message and the ways on. All are inside the page header, so the links show without scrolling on a
 * small phone.
 */
export function ErrorScreen({ message, children }: { message: string; children?: ReactNode }): ReactElement {
  const t = useWords();
  return (
    <PageBand title={t("error.title")} standsAlone>
      <p dir="auto" className="mt-4 w-fit max-w-text text-lead font-semibold text-mist">
        {message}
      </p>
      <div className="mt-7 flex flex-wrap gap-4">
        <SiteLink to={PAGES.home} className="button button-solid min-h-12">
          {t("link.home")}
        </SiteLink>
        <SiteSearchLink className="button button-outline min-h-12" />
      </div>
      {children}
    </PageBand>
  );
}

interface Props {
  /** True if the layout is not around this boundary, so it must render its own <main>. */
  standsAlone?: boolean;
  children: ReactNode;
}

interface State {
  message?: string;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === undefined) return this.props.children;
    const screen = <ErrorScreen message={message} />;
    return this.props.standsAlone ? <main className="min-h-svh">{screen}</main> : screen;
  }
}
