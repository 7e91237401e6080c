/** The bounding box of a logo's visible pixels. Lengths are fractions of the picture's width. */
export interface InkBox {
  left: number;
  top: number;
  width: number;
  height: number;
  /** How much of that box is filled: near 0 for thin lettering, 1 for a black block. */
  density: number;
}

/** A logo's position in its 16:9 tile, as percentages of the tile. Its empty margins may overflow the tile. */
export interface Placement {
  left: number;
  top: number;
  width: number;
}

// Lengths are fractions of the tile's width.
const PLATE_HEIGHT = 9 / 16;
const MAX_WIDTH = 0.82;
const MAX_HEIGHT = 0.4;
const USUAL_AREA = 0.1;
const USUAL_DENSITY = 0.33;

const toPercent = (share: number): number => Math.round(share * 1000) / 10;

/**
 * Gives every logo about the same area, whatever its shape, and centres it. A solid one looks heavier than thin
 * lettering of its size, so it is drawn a little smaller.
 */
export function placeLogo({ left, top, width, height, density }: InkBox): Placement {
  const area = USUAL_AREA * Math.cbrt(USUAL_DENSITY / density);
  const scale = Math.min(Math.sqrt(area / (width * height)), MAX_WIDTH / width, MAX_HEIGHT / height);
  return {
    left: toPercent(0.5 - (left + width / 2) * scale),
    top: toPercent(0.5 - ((top + height / 2) * scale) / PLATE_HEIGHT),
    width: toPercent(scale),
  };
}
