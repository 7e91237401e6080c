import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { EmptyState } from "../ui/empty-state";
import { PageBody } from "../ui/section";
import { PageBand } from "./page-band";

export function ErrorScreen({ message }: { message: string }): ReactElement {
  return (
    <>
      <PageBand title="Unexpected Application Error!" />
      <PageBody>
        <EmptyState icon="search">
          <p className="max-w-text text-heading font-bold">{message}</p>
          {/* A full load, since the app itself may be what failed. */}
          <a href={withPrefix("/")} className="button button-solid">
            Go to the home page
          </a>
        </EmptyState>
      </PageBody>
    </>
  );
}
