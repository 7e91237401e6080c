export const congressWords = {} as const;
