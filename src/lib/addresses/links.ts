export const isSitePath = (link: string): boolean => /^\/(?![/\\])/.test(link);

export const isMailLink = (link: string): boolean => /^mailto:/i.test(link);

export function isWebAddress(link: string): boolean {
  if (!/^https?:\/\/[^\s/\\]/i.test(link)) return false;
  try {
    new URL(link);
    return true;
  } catch {
    return false;
  }
}

export function isAllowedLink(link: string): boolean {
  // Browsers drop tabs and line breaks from a link, which would turn "/\t/host" into another site.
  if (/\p{Cc}/u.test(link)) return false;
  return isSitePath(link) || isWebAddress(link) || /^mailto:\S|^tel:\+?[\d(]/i.test(link);
}
