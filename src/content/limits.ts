const MEGABYTE = 1024 * 1024;

/** The size limits of the content. A larger file is refused before it is read, so it costs no time or memory. */
export const LIMITS = {
  textFileBytes: 10 * MEGABYTE,
  listEntries: 20_000,
  nesting: 20,
  photoBytes: 50 * MEGABYTE,
  photoPixels: 250_000_000,
  hostedFileBytes: 25 * MEGABYTE,
  workbookBytes: 100 * MEGABYTE,
} as const;

/** Rounds up, so that a size just over a limit never reads as the limit itself. */
export const megabytes = (bytes: number): string => `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
