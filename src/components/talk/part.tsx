import type { ReactElement, ReactNode } from "react";

/** A headed part of a talk's or a speaker's page. */
export function Part({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h2 className="mb-4 text-2xl tracking-tight">{heading}</h2>
      {children}
    </section>
  );
}
