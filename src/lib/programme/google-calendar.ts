interface CalendarEntry {
  title: string;
  start: number;
  end: number;
  details: string;
  location: string;
}

const stamp = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");

export function googleCalendarLink({ title, start, end, details, location }: CalendarEntry): string {
  const query = new URLSearchParams({
    action: "TEMPLATE",
    text: title,
    dates: `${stamp(start)}/${stamp(end)}`,
  });
  if (details) query.set("details", details);
  if (location) query.set("location", location);
  return `https://calendar.google.com/calendar/render?${query.toString()}`;
}
