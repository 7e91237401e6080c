const time = new Intl.DateTimeFormat("en-GB", { hour: "2-digit", minute: "2-digit" });
const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

/** Formats a time such as "today at 14:05", in the browser's time zone. */
export function formatWhen(at: number | string): string {
  const date = new Date(at);
  return `${day.format(date) === day.format(new Date()) ? "today" : `on ${day.format(date)}`} at ${time.format(date)}`;
}
