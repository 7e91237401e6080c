export const shellWords = {
  "bar.label": "Main",
  "bar.menu": "Menu",
  "bar.skipToContent": "Skip to content",
  "announcement.label": "Announcement",
  "link.newTab": "Opens in a new tab",
  "link.home": "Go to the home page",

  "registration.open": "Register Now",
  "registration.soon": "Registration opens {date}",
  "registration.closed": "Registration closed",

  "footer.pastEditions": "Past editions",
  "footer.quickLinks": "Quick Links",
  "footer.contact": "Contact",
  "footer.social": "Follow Us",
  "footer.standIns": "These contacts are stand-ins.",
  "footer.copyright": "© {year} {owner}",

  "head.title": "{page} | {edition}",
  "head.feed": "News of {edition}",

  "error.title": "Unexpected Application Error!",
  "notFound.status": "404 Not Found",
  "notFound.title": "Not Found",
  "notFound.description": "There is no page at this address.",

  "currentEdition.title": "Current edition",
  "currentEdition.description": "{edition} is on the home page.",

  "contact.title": "Contact",
  "contact.description": "Whom to ask about {edition}, and how to reach them.",
  "contact.empty": "Contacts to be announced",
  "contact.standIns": "These contacts stand in for the real ones.",

  "search.clear": "Clear search",
  "search.waiting": "Searching…",
  "search.unavailable":
    "The search needs JavaScript, which is off or did not load. The whole list is below: your browser’s Find in page can search it.",

  "paging.label": "Pagination",
  "paging.previous": "Previous",
  "paging.next": "Next",
  "paging.position": "Page {page} of {pages}",

  "ambassadors.title": "Ambassadors",
  "ambassadors.description": "Find an ambassador of {edition} by name, university or ID.",
  "ambassadors.search": "Search ambassadors by name, university or ID",
  "ambassadors.searchHint": "Name, university or ID",
  "ambassadors.found.one": "Found {count} ambassador",
  "ambassadors.found.other": "Found {count} ambassadors",
  "ambassadors.page": "Ambassadors, page {page} of {pages}",
  "ambassadors.empty": "No ambassadors found matching your search criteria.",
  "ambassadors.standIns": "Made-up names stand in for the real ambassadors.",

  "gallery.title": "Gallery",
  "gallery.description": "Photos from {edition}.",
  "gallery.standIns": "Illustrations stand in for the congress’s own photos.",
  "viewer.label": "Photo viewer",
  "viewer.position": "Photo {photo} of {photos}",
  "viewer.previous": "Previous photo",
  "viewer.next": "Next photo",
  "viewer.close": "Close",

  "dates.toBeAnnounced": "Dates to be announced",
  "duration.minutes": "{minutes} min",
  "duration.hours": "{hours} h",
  "duration.hoursAndMinutes": "{hours} h {minutes} min",
  "dayShift.later.one": "+{count} day",
  "dayShift.later.other": "+{count} days",
  "dayShift.earlier.one": "−{count} day",
  "dayShift.earlier.other": "−{count} days",
} as const;
