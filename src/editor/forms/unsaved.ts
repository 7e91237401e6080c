/** Sveltia enables a form's Save once the form differs from what is saved. */
const ENABLED_SAVE = "#nc-root .content-editor .toolbar.primary button.primary:not([disabled])";

/** Asks before a form with changes is left, since Sveltia keeps a draft only for its own Git backends. */
export function guardUnsavedForm(): { markSaved(): void } {
  let isSaved = false;
  const hasChanges = (): boolean => !isSaved && document.querySelector(ENABLED_SAVE) !== null;
  addEventListener("input", () => (isSaved = false), true);
  addEventListener("beforeunload", (event) => hasChanges() && event.preventDefault());
  // This listener is older than Sveltia's, so it can keep Sveltia from hearing of the step.
  addEventListener("hashchange", (event) => {
    if (hasChanges() && !confirm("Leave this form without saving it?")) {
      event.stopImmediatePropagation();
      history.pushState(null, "", event.oldURL);
    }
    isSaved = false;
  });
  return { markSaved: () => void (isSaved = true) };
}
