export const scheduleWords = {} as const;
