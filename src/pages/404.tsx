import type { ReactElement } from "react";
import { ErrorScreen } from "../components/layout/error-screen";
import { PageHead } from "../components/layout/page-head";

export default function NotFoundPage(): ReactElement {
  return <ErrorScreen message="404 Not Found" />;
}

export function Head(): ReactElement {
  return <PageHead title="Not Found" description="There is no page at this address." />;
}
