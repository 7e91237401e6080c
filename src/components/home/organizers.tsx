import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Logo } from "../sponsors/logo";
import { CardTitle } from "../ui/card-title";
import { StandInNote } from "../ui/stand-in-note";
import type { HomeSection } from "./home-data";

export function Organizers({ organizers }: { organizers: HomeSection<"organizers"> }): ReactElement {
  const t = useWords();
  return (
    <section id="organizers" tabIndex={-1} className="shell my-16 text-center sm:my-24">
      <h2 dir="auto" className="text-heading">
        {organizers.heading}
      </h2>
      <ul className="mt-8 flex flex-wrap justify-center gap-3 sm:mt-10 sm:gap-5">
        {organizers.items.map(({ name, logo, url }, index) => (
          <li
            key={index}
            dir="auto"
            className="card relative flex w-full max-w-80 flex-col justify-center p-2 font-bold"
          >
            {logo && <Logo logo={logo} alt="" />}
            <p className={`px-4 py-3 ${logo ? "grow" : ""}`}>
              <CardTitle url={url}>{name}</CardTitle>
            </p>
          </li>
        ))}
      </ul>
      <StandInNote entries={organizers.items}>{t("home.logosStandIn")}</StandInNote>
    </section>
  );
}
