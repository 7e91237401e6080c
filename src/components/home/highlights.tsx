import type { ReactElement } from "react";
import { Icon, iconNamed, LibraryIcon } from "../ui/icon";
import type { HomeSection } from "./home-data";
import { HomeBlock } from "./home-block";

export function Highlights({ highlights }: { highlights: HomeSection<"highlights"> }): ReactElement {
  const { length } = highlights.items;
  const columns =
    length % 3 === 0 || length === 5
      ? "md:grid-cols-3"
      : length > 2
        ? "sm:grid-cols-2 lg:grid-cols-4"
        : "sm:grid-cols-2";
  return (
    <HomeBlock id="highlights" heading={highlights.heading}>
      <ul className={`grid grid-cols-1 gap-3 sm:gap-5 ${columns}`}>
        {highlights.items.map(({ title, text, icon, mark }, index) => (
          <li key={index} className="card flex gap-5 p-5 max-sm:flex-wrap sm:flex-col sm:gap-10 sm:p-7">
            <span className="icon-button size-12 bg-ground text-glow sm:size-14">
              {mark ? (
                <LibraryIcon shapes={mark} className="size-6" />
              ) : (
                <Icon name={iconNamed(icon, "globe")} className="size-6" />
              )}
            </span>
            <div className="max-sm:flex-1 max-sm:basis-32">
              <h3 dir="auto" className="text-lg tracking-tight xl:text-xl">
                {title}
              </h3>
              {text && (
                <p dir="auto" className="mt-1 text-muted sm:mt-2">
                  {text}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </HomeBlock>
  );
}
