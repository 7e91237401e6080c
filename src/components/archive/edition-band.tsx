import type { ReactElement, ReactNode } from "react";
import { editionPath } from "../../lib/addresses/routes";
import { useLayoutData } from "../layout/layout-data";
import { PageBand } from "../layout/page-band";

/** The header of a page that belongs to an edition. For a past edition it has a link back to that edition's page. */
export function EditionBand({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  const { year, name, isCurrent } = useLayoutData().edition;
  return (
    <PageBand title={title} back={isCurrent ? undefined : { label: name, to: editionPath(year) }}>
      {children}
    </PageBand>
  );
}
