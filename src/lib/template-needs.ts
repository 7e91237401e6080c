/** The part of the site's styles and words that one template can use. */
export interface TemplateNeeds {
  css: string;
  /** The classes whose rules were left out of `css`. */
  absentClasses: string[];
  /** A word is needed if its key holds one of these. */
  wordKeys: string[];
}
