import * as z from "zod";
import { colour, flag, holding, image, sinceFormat2, sinceFormat3 } from "./fields";

/** The kinds of artwork that src/site/artwork.ts draws from a congress's name and colour. */
export const ARTWORKS = ["tiles", "waves", "orbits", "network"] as const;

/** A field with `keywords` takes one of them in place of a file's name. */
const font = (title: string, description: string): z.ZodString =>
  holding("font", description).meta({ title, keywords: ["system", "serif"] });

export const themeSchema = z.object({
  ground: colour("The congress's own colour. Any colour will do: the others are worked out from it.")
    .meta({ title: "Brand colour" })
    .optional(),
  accent: colour("The colour of Register Now. Without it, one that suits the brand colour.")
    .meta({ title: "Button colour" })
    .optional(),
  text: sinceFormat3(
    colour("The colour of body text. Without it, nearly black.").meta({ title: "Text colour" }),
  ),
  page: sinceFormat3(
    colour("The colour behind the text. Without it, nearly white.").meta({ title: "Page colour" }),
  ),
  bands: sinceFormat3(
    z.enum(["dark", "light"]).meta({
      title: "Header and footer",
      description: "Whether the header, the first screen and the footer are dark or light. Without it, dark.",
    }),
  ),
  dark: sinceFormat2(
    flag("Shows dark pages to visitors whose device asks for them.").meta({
      title: "Dark mode",
      canBeOff: true,
    }),
  ),
  corners: sinceFormat3(
    z.enum(["round", "square"]).meta({ description: "The corners of cards and buttons. Without it, round." }),
  ),
  ornament: sinceFormat3(
    image(
      "LOGO",
      'The decoration on headers, empty lists and shared links: "rosette" (the default), "none", a picture with a clear background, or artwork drawn from your name and colour: "tiles", "waves", "orbits" or "network".',
    ).meta({ keywords: [...ARTWORKS, "rosette", "none"] }),
  ),
  font: sinceFormat3(
    font("Font", 'The font of the text: a .woff2 file, or "system" or "serif" for one that the visitor has.'),
  ),
  headingFont: sinceFormat3(
    font("Font of headings", 'A .woff2 file, "system" or "serif". Without it, the font of the text.'),
  ),
  nameInBar: sinceFormat3(
    flag("Whether the name stands beside the logo. Without it, only a wide logo stands alone.").meta({
      title: "Name beside the logo",
      canBeOff: true,
    }),
  ),
});

export type Theme = z.infer<typeof themeSchema>;
