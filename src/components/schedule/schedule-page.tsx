import type { ReactElement } from "react";
import { EditionBand } from "../archive/edition-band";
import { InlineScript } from "../layout/head-scripts";
import { BandText } from "../layout/page-band";
import { PageHead } from "../layout/page-head";
import { useWords } from "../layout/use-words";
import { PageBody } from "../ui/section";
import { ProgrammeFiles, TimesNote } from "./programme-section";
import { Schedule } from "./schedule";

interface Props {
  programme: Queries.ProgrammeFragment;
}

/** The programme as a page of its own. */
export function SchedulePage({ programme }: Props): ReactElement {
  const t = useWords();
  const { days, dates } = programme;
  return (
    <>
      <div className={programme.sessions.length > 0 ? "slim-band" : undefined}>
        <EditionBand title={t("schedule.title")}>
          <BandText>{days.length > 0 ? <TimesNote programme={programme} /> : dates}</BandText>
        </EditionBand>
      </div>
      <PageBody className="max-sm:pt-3 sm:pt-8">
        <Schedule programme={programme} heading="h2" />
        <div className="not-empty:mt-8">
          <ProgrammeFiles programme={programme} />
        </div>
      </PageBody>
    </>
  );
}

/** For the `Head` of any page that shows a schedule: opens the right day before the first paint. */
export function OpenDayScript({ programme: { days, windows } }: Props): ReactElement {
  return <InlineScript name="open-day" facts={{ dayCount: days.length, windows }} />;
}

export function ScheduleHead({ programme, path }: Props & { path: string }): ReactElement {
  const t = useWords();
  const { year, name, dates } = programme;
  const description = t("schedule.description", { name, dates });
  return (
    <>
      <PageHead {...{ year, path, description }} title={t("schedule.title")} />
      <OpenDayScript programme={programme} />
    </>
  );
}
