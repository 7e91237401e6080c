export const shellWords = {
  "ambassadors.found.one": "Found {count} ambassador",
  "ambassadors.found.other": "Found {count} ambassadors",
} as const;
