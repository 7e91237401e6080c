/**
 * Props that make React leave an element's content alone, so that what the build or an inline script put there
 * stays.
 */
export const AS_BUILT = { dangerouslySetInnerHTML: { __html: "" }, suppressHydrationWarning: true };
