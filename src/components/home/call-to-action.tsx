import type { ReactElement } from "react";
import { useLayoutData } from "../layout/layout-data";
import { RegisterLink, UntilClosed } from "../layout/register-link";
import { useWords } from "../layout/use-words";
import { Ornament } from "../ui/ornament";
import type { HomeSection } from "./home-data";
import { MoreLink } from "./more-link";

interface Props {
  call: HomeSection<"callToAction">;
  feesPath: string | undefined;
}

export function CallToAction({ call, feesPath }: Props): ReactElement {
  const t = useWords();
  const { hasOrnament } = useLayoutData().look;
  return (
    <UntilClosed>
      <section id="join" tabIndex={-1} className="shell my-16 sm:my-24">
        <div className="on-dark relative overflow-hidden rounded-3xl px-6 py-14 sm:px-14 sm:py-20">
          <Ornament className="absolute -end-48 -bottom-48 size-96 text-glow opacity-30 lg:-end-16 lg:-bottom-36 lg:size-160 lg:opacity-50" />
          <div
            className={
              hasOrnament ? "relative max-w-xl" : "mx-auto flex max-w-2xl flex-col items-center text-center"
            }
          >
            <h2 dir="auto" className="text-title">
              {call.heading}
            </h2>
            {call.text && (
              <p dir="auto" className="mt-4 max-w-md text-lead text-mist">
                {call.text}
              </p>
            )}
            <div
              className={`mt-8 flex flex-wrap items-center gap-x-6 gap-y-3 ${hasOrnament ? "" : "justify-center"}`}
            >
              <RegisterLink className="min-h-13 text-base sm:px-8" />
              {feesPath && <MoreLink to={feesPath}>{t("home.fees")}</MoreLink>}
            </div>
          </div>
        </div>
      </section>
    </UntilClosed>
  );
}
