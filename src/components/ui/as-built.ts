/** Props that keep React out of an element: what the build or an inline script put in it stays. */
export const AS_BUILT = { dangerouslySetInnerHTML: { __html: "" }, suppressHydrationWarning: true };
