import type { ReactElement, ReactNode } from "react";

/** The main content of a page, below its <PageBand>. */
export function PageBody({
  children,
  className = "",
}: {
  children: ReactNode;
  className?: string;
}): ReactElement {
  return <div className={`shell py-10 sm:py-16 print:py-2 ${className}`}>{children}</div>;
}

export function Section({
  id,
  heading,
  children,
}: {
  id: string;
  heading: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section id={id} aria-labelledby={`${id}-heading`} tabIndex={-1}>
      <h2 id={`${id}-heading`} dir="auto" className="mb-6 w-fit text-heading sm:mb-10">
        {heading}
      </h2>
      {children}
    </section>
  );
}
