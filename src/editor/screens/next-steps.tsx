import type { ReactElement } from "react";
import { formAddress } from "../addresses";
import type { ShownProblem } from "../problems/shown-problems";
import { ProblemLinks } from "../problems/problem-links";

export interface Started {
  year: number;
  review: ShownProblem[];
}

/** What is left to do in an edition that has just been started. */
export function NextSteps({ year, review }: Started): ReactElement {
  return (
    <section aria-label="Next steps">
      <h2>Next steps for {year}</h2>
      <ol>
        <li>
          <a href={formAddress(year, "event")}>Set its days and its registration link.</a>
        </li>
        <li>
          <a href={formAddress(year, "home")}>Read its home page through.</a>
        </li>
        <li>Add its dates, people and programme, and come back here to make it current.</li>
      </ol>
      {review.length > 0 && (
        <p>Look at these too. They name a year or a date, or lead to a page that {year} does not have yet.</p>
      )}
      <ProblemLinks problems={review} />
    </section>
  );
}
