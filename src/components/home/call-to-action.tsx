import type { ReactElement } from "react";
import { RegisterLink } from "../layout/register-link";
import { Rosette } from "../ui/rosette";
import type { HomeSection } from "./home";

export function CallToAction({ call }: { call: HomeSection<"callToAction"> }): ReactElement {
  return (
    <section className="shell my-16 sm:my-24">
      <div className="on-dark relative overflow-hidden rounded-3xl px-6 py-14 sm:px-14 sm:py-20">
        <Rosette className="absolute -right-48 -bottom-48 size-96 text-glow opacity-30 lg:-right-16 lg:-bottom-36 lg:size-160 lg:opacity-50" />
        <div className="relative max-w-xl">
          <h2 className="text-title">{call.heading}</h2>
          {call.text && <p className="mt-4 max-w-md text-lead text-mist">{call.text}</p>}
          <RegisterLink className="mt-8 min-h-13 px-8 text-base" />
        </div>
      </div>
    </section>
  );
}
