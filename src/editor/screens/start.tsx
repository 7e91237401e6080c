import { type ReactElement, useCallback, useState } from "react";
import { type Edit, replaceFiles } from "../../changes/edits";
import { type CongressRequest, VALIDATORS, planCongress } from "../../content/new-congress/plan";
import type { Theme } from "../../content/model";
import { LOOKS } from "../../content/new-congress/starter";
import { baseName } from "../../content/read/file-names";
import { DAY } from "../../lib/time/dates";
import { formatIsoDate } from "../../lib/time/moment";
import { pageAddress } from "../addresses";
import type { Collection } from "../collections/collection";
import { FormContext } from "../controls/control";
import { Fields } from "../controls/fields";
import { useDraft } from "../drafts/use-draft";
import type { TextField } from "../../content/model/field-tree";
import type { Remark } from "../forms/remarks";
import { isChanged, type Work } from "../forms/work";
import type { EntryValue } from "../../changes/values";
import { useTrial } from "../preview/use-trial";
import { saveAndTell, showFailure } from "../shell/notice";
import type { ScreenProps } from "../shell/page";
import { askToConfirm } from "../shell/questions";
import { go } from "../shell/router";
import { useTask } from "../shell/use-task";
import { Workbench } from "../shell/workbench";
import { LookChoices } from "./look";
import { useFormWork } from "./forms/use-form-work";

const MOST_DAYS = 31;

const field = (key: string, label: string, hint: string, holds?: string, isRequired = true): TextField => ({
  type: "text",
  key,
  label,
  hint,
  holds,
  isRequired,
});

/** The fields of "Make it yours", as a form that is not backed by a file. */
const QUESTIONS: Collection = {
  name: "start",
  label: "A clean start",
  home: "start/",
  fields: [
    field("name", "Name", 'With its year, such as "Lima Data Days 2030".'),
    field(
      "shortName",
      "Short name",
      'For the bar, if the name is long, such as "LDD 2030".',
      undefined,
      false,
    ),
    field("first", "First day", "", "date"),
    field("last", "Last day", "Leave it empty for a congress of one day.", "date", false),
    field("timeZone", "Time zone", "Type a city near you, and choose from the list.", "timeZone"),
    field(
      "language",
      "Language",
      'Its code or name, such as "es" or "Spanish". Leave it empty for English.',
      undefined,
      false,
    ),
    field("logo", "Logo", "It stands in the header, the footer and the browser's tab.", "image", false),
    field("colour", "Colour", "Your brand's colour. The others are worked out from it.", "colour", false),
  ],
  entries: () => [],
  isReadable: () => true,
  getFile: () => "",
  describeEntry: ({ name }) => ({ name: String(name ?? ""), details: [] }),
  toEdits: () => [],
};

function toRequest({ value, files }: Work): CongressRequest {
  const {
    name = "",
    first = "",
    last,
    timeZone = "",
    logo = "",
    colour,
    shortName,
    language,
  } = value as Record<string, string | undefined>;
  const length = (Date.parse(last || first) - Date.parse(first)) / DAY + 1;
  const days = Array.from({ length: length <= MOST_DAYS ? length : 0 }, (_, at) =>
    formatIsoDate(Date.parse(first) + at * DAY, "UTC"),
  );
  const bytes = files[QUESTIONS.home + logo];
  return {
    name,
    shortName,
    language,
    look: value.look as Theme | undefined,
    days,
    timeZone,
    colour: colour?.trim() || undefined,
    logo: bytes && { name: baseName(logo), bytes },
    replace: true,
  };
}

function validateAnswers(work: Work): Remark[] {
  const { days, timeZone, colour, language = "" } = toRequest(work);
  const faults = {
    last:
      work.value.first &&
      days.length === 0 &&
      `The last day must be the first, or one of the ${MOST_DAYS - 1} after it.`,
    timeZone: VALIDATORS.timeZone(timeZone),
    language: VALIDATORS.language(language),
    colour: colour && VALIDATORS.colour(colour),
  };
  return Object.entries(faults).flatMap(([path, message]) =>
    message ? { path, label: "", message, isError: true } : [],
  );
}

/** Replaces all the content with the site of a new congress, in one save. */
export function StartPage({ editor }: ScreenProps): ReactElement {
  const { store, drafts } = editor;
  const task = useTask();
  const [initial] = useState((): Work => {
    const value = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    return { base: [value], at: 0, value, added: {}, files: {} };
  });
  const draft = useDraft(drafts, {
    key: QUESTIONS.name,
    address: pageAddress("start", undefined),
    initial,
    getLabel: () => QUESTIONS.label,
    isChanged: (work) => isChanged(QUESTIONS, work),
  });
  const { work } = draft;
  const { form, finishWork: finished } = useFormWork(editor, QUESTIONS, draft, validateAnswers(work));

  // The preview starts with the first key, so empty fields get temporary values.
  const plan = useCallback(async (): Promise<Edit[]> => {
    const { name, days, ...rest } = toRequest(work);
    const temporary = {
      name: name.trim() || "Your congress",
      days: days.length > 0 ? days : [formatIsoDate(Date.now() + 100 * DAY, "UTC")],
    };
    return replaceFiles(store, (await planCongress(store.folder(), { ...rest, ...temporary })).changes);
  }, [store, work]);
  const trial = useTrial(store, plan);

  async function save(): Promise<void> {
    const done = await finished();
    if (!done) return;
    const [fault] = validateAnswers(done);
    if (fault) return showFailure(fault.message);
    const request = toRequest(done);
    const warning =
      "Every edition, page and picture that the site has now is removed. History can bring them back, but not work that you have left unsaved.";
    if (!(await askToConfirm(`Start ${request.name}`, warning, "Start afresh"))) return;
    await saveAndTell(store, {
      message: `Started afresh as ${request.name}`,
      plan: async () => replaceFiles(store, (await planCongress(store.folder(), request)).changes),
    });
    // Unsaved work belongs to the congress that has just gone, and would bring its names and pictures back.
    await drafts.clear();
    go(pageAddress("home", request.days[0]?.slice(0, 4)));
  }

  return (
    <Workbench
      editor={editor}
      title="Make it yours"
      saveLabel="Start my congress"
      draft={draft}
      trial={trial}
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      <p className="lead">
        An empty site for your own congress takes the place of all that is here. You can change any of this
        later.
      </p>
      <FormContext.Provider value={form}>
        <Fields
          fields={QUESTIONS.fields}
          value={work.value}
          path=""
          update={(change) => draft.update((now) => ({ ...now, value: change(now.value) as EntryValue }))}
        />
      </FormContext.Provider>
      <LookChoices
        editor={editor}
        trial={trial}
        theme={(work.value.look as Theme | undefined) ?? LOOKS.Bold}
        onChoose={(look) => draft.update((now) => ({ ...now, value: { ...now.value, look } }))}
      />
    </Workbench>
  );
}
