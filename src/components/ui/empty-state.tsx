import type { ReactElement, ReactNode } from "react";
import { Icon, type IconName } from "./icon";
import { Rosette } from "./rosette";

export function EmptyState({ icon, children }: { icon: IconName; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-col items-center gap-6 py-10 text-center sm:py-14">
      <div className="relative grid size-52 place-items-center text-brand sm:size-64 print:hidden">
        <Rosette className="absolute inset-0 opacity-70" />
        <Icon name={icon} className="size-7 sm:size-8" />
      </div>
      {children}
    </div>
  );
}

export function ComingSoon({ icon, children }: { icon: IconName; children: string }): ReactElement {
  return (
    <EmptyState icon={icon}>
      <p className="text-heading font-bold">{children}</p>
    </EmptyState>
  );
}
