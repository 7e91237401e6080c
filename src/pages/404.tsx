import type { ReactElement } from "react";
import { ErrorScreen } from "../components/layout/error-screen";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";

export default function NotFoundPage(): ReactElement {
  const t = useWords();
  return <ErrorScreen message={t("notFound.status")} />;
}

export function Head(): ReactElement {
  const t = useWords();
  return <PageHead title={t("notFound.title")} description={t("notFound.description")} />;
}
