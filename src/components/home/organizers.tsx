import type { ReactElement } from "react";
import { Photo, widthForHeight } from "../ui/photo";
import { SiteLink } from "../ui/site-link";
import { StandInNote } from "../ui/stand-in-note";
import type { HomeSection } from "./home";

export function Organizers({ organizers }: { organizers: HomeSection<"organizers"> }): ReactElement {
  return (
    <section className="shell my-16 text-center sm:my-24">
      <h2 className="text-heading">{organizers.heading}</h2>
      <ul className="mt-8 flex flex-wrap justify-center gap-3 sm:mt-10 sm:gap-5">
        {organizers.items.map(({ name, logo, url }, index) => (
          <li
            key={index}
            className="card relative flex w-full flex-col items-center gap-4 p-7 font-bold sm:w-80"
          >
            {logo && (
              <Photo photo={logo} alt="" sizes="15rem" style={{ width: widthForHeight(logo, "5.5rem") }} />
            )}
            {url ? (
              <SiteLink to={url} className="card-link quiet-link">
                {name}
              </SiteLink>
            ) : (
              name
            )}
          </li>
        ))}
      </ul>
      <StandInNote entries={organizers.items}>These names and logos are stand-ins.</StandInNote>
    </section>
  );
}
