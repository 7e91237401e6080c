import type { ReactElement, ReactNode } from "react";
import { useLayoutData } from "../layout/layout-data";
import { Icon, type IconName } from "./icon";
import { Ornament } from "./ornament";

export function EmptyState({ icon, children }: { icon: IconName; children: ReactNode }): ReactElement {
  const { hasOrnament, ornament, artwork } = useLayoutData().look;
  const box = hasOrnament ? "aspect-square w-52 max-w-full sm:w-64" : "size-24 rounded-full bg-tint";
  return (
    <div className="flex flex-col items-center gap-6 py-10 text-center sm:py-14">
      <div className={`relative grid place-items-center text-brand print:hidden ${box}`}>
        <Ornament className="absolute inset-0 opacity-70" />
        {/* Only the rosette has room in its middle. */}
        {!ornament && !artwork && <Icon name={icon} className="size-7 sm:size-8" />}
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
