export const FEED_PATH = "/news.xml";

/** A page's permanent address or, with no year, that of a page of pages/ and an edition's short one. */
export const pagePath = (slug: string, year?: number): string => (year ? `/${year}/${slug}/` : `/${slug}/`);

export const postPath = (slug: string, year: number): string => pagePath(`news/${slug}`, year);
