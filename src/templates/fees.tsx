import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { EditionBand } from "../components/archive/edition-band";
import { ListHead } from "../components/archive/list-head";
import { FeeTable } from "../components/fees/fee-table";
import { RegisterLink, UntilClosed } from "../components/layout/register-link";
import { useWords } from "../components/layout/use-words";
import { PageBody } from "../components/ui/section";

export const query = graphql`
  query FeesPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      ...Fees
    }
  }
`;

export default function FeesPage({ data: { edition } }: PageProps<Queries.FeesPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <EditionBand title={t("fees.title")} />
      <PageBody
        className={`grid items-start gap-6 ${edition.isCurrent ? "xl:grid-cols-[minmax(0,1fr)_18rem] xl:gap-8" : ""}`}
      >
        <FeeTable edition={edition} />
        {edition.isCurrent && (
          <div className="on-dark rounded-2xl p-[min(1.5rem,7vw)] sm:p-7 xl:sticky xl:top-24 print:hidden">
            <UntilClosed>
              <h2 className="mb-6 text-2xl leading-tight tracking-tight">
                {t("fees.register", { name: edition.name })}
              </h2>
            </UntilClosed>
            <RegisterLink className="min-h-13 sm:px-8 text-base max-sm:w-full xl:w-full" />
          </div>
        )}
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.FeesPageQuery>): ReactElement {
  return <ListHead list="fees" year={data.edition.year} title="fees.title" description="fees.description" />;
}
