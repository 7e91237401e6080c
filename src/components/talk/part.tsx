import type { ReactElement, ReactNode } from "react";

/** A section with a heading, for the page of a talk, a speaker or a paper. */
export function Part({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h2 className="mb-4 text-2xl tracking-tight">{heading}</h2>
      {children}
    </section>
  );
}
