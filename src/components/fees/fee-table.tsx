import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { VisitorTime } from "../dates/when";
import { useWords } from "../layout/use-words";
import { During } from "../ui/during";
import { PlaceholderNote } from "../ui/placeholder-note";

export const fragment = graphql`
  fragment Fees on EventJson {
    isCurrent
    feeTable {
      sample
      periods {
        name
        untilText
        endsAt
        present {
          from
          until
        }
      }
      rows {
        category
        prices
      }
    }
  }
`;

type FeePeriod = Queries.FeesFragment["feeTable"]["periods"][number];

/**
 * Chooses the screen width below which the table's columns are stacked. A phone fits two fee periods side by side,
 * a tablet three, a laptop four and a wide screen six.
 */
function chooseTableClasses(periodCount: number): string {
  if (periodCount > 6) return "fees-stacked";
  if (periodCount > 4) return "fees-narrow max-xl:fees-stacked";
  if (periodCount === 4) return "max-lg:fees-stacked";
  if (periodCount === 3) return "max-md:fees-stacked";
  return periodCount === 2 ? "max-sm:fees-paired" : "";
}

export function FeeTable({
  edition: { isCurrent, feeTable },
}: {
  edition: Queries.FeesFragment;
}): ReactElement {
  const t = useWords();
  const { periods, rows } = feeTable;
  const formatPeriodEnd = ({ untilText }: FeePeriod): string | null =>
    untilText && t("fees.until", { date: untilText });
  const getPeriodName = (period: FeePeriod): string =>
    period.name ?? formatPeriodEnd(period) ?? t("fees.price");
  const renderWhileCurrent = (period: FeePeriod | undefined, className: string, text?: string): ReactNode =>
    isCurrent &&
    period?.present && (
      <During as="span" {...period.present} className={className}>
        {text}
      </During>
    );

  return (
    <div>
      <div className="card overflow-hidden">
        <table className={`fees ${chooseTableClasses(periods.length)}`} aria-label={t("fees.title")}>
          <thead>
            <tr>
              <th scope="col">{t("fees.category")}</th>
              {periods.map((period, index) => (
                <th key={index} scope="col">
                  {renderWhileCurrent(period, "fees-present")}
                  <bdi className="block sm:text-lg">{getPeriodName(period)}</bdi>
                  {period.name && (
                    <span className="block text-sm font-normal text-muted">{formatPeriodEnd(period)}</span>
                  )}
                  {isCurrent && period.endsAt !== null && (
                    <div className="mt-1 max-sm:*:min-h-15">
                      <VisitorTime startsAt={null} endsAt={period.endsAt} />
                    </div>
                  )}
                  {renderWhileCurrent(period, "badge mt-2 bg-ink text-surface", t("fees.present"))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ category, prices }) => (
              <tr key={category}>
                <th scope="row">
                  <bdi>{category}</bdi>
                </th>
                {prices.map((price, index) => {
                  const period = prices.length === periods.length ? periods[index] : undefined;
                  return (
                    <td key={index} colSpan={period ? undefined : periods.length}>
                      {renderWhileCurrent(period, "fees-present")}
                      <bdi className="fees-label">{period ? getPeriodName(period) : t("fees.always")}</bdi>
                      {price ? (
                        <bdi className="font-bold sm:text-lg">{price}</bdi>
                      ) : (
                        <span className="text-sm text-muted">{t("fees.none")}</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <PlaceholderNote entries={[feeTable]}>{t("fees.standIn")}</PlaceholderNote>
    </div>
  );
}
