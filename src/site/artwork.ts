// Artwork for a congress that has no picture. The name decides the shapes and the brand colour decides the colours,
// so each congress gets its own, and gets the same in every build.
import type { Theme } from "../content/model";
import type { ARTWORKS } from "../content/model/theme";
import { buildArtworkColours } from "../content/palette";
import { hashText } from "../lib/text/hashes";

/** Returns a whole number from 0 up to, but not including, `limit`. */
type Random = (limit: number) => number;

/** Draws SVG shapes on a square of 400. `colour` gives one of the artwork's colours, from the deepest to the palest. */
type Draw = (random: Random, colour: (index: number) => string) => string;

const repeat = (length: number, draw: (index: number) => string): string =>
  Array.from({ length }, (_, index) => draw(index)).join("");

const drawDisc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const toPoint = (degrees: number, radius: number): [x: number, y: number] => [
  Math.round(200 + radius * Math.cos((degrees * Math.PI) / 180)),
  Math.round(200 + radius * Math.sin((degrees * Math.PI) / 180)),
];

/** A quarter disc, a leaf, two half discs, a triangle, an arch and a disc, each around the middle of its tile. */
const TILES = [
  "M-50-50A100 100 0 0 1 50 50H-50",
  "M-50-50A100 100 0 0 1 50 50A100 100 0 0 1-50-50",
  "M-50 0A1 1 0 0 1 50 0M-50 50A1 1 0 0 1 50 50",
  "M-50-50L50 50H-50",
  "M-50-50A100 100 0 0 1 50 50H0A50 50 0 0 0-50 0",
  "M-50 0A1 1 0 0 1 50 0A1 1 0 0 1-50 0",
];

const DRAWINGS: Record<(typeof ARTWORKS)[number], Draw> = {
  tiles: (random, colour) =>
    repeat(16, (index) => {
      const [column, row] = [index % 4, Math.floor(index / 4)];
      const place = `translate(${column * 100 + 50} ${row * 100 + 50})rotate(${random(4) * 90})`;
      // Neighbours never share a colour, or they would merge into one shape.
      return `<path transform="${place}" d="${TILES[random(TILES.length)]}" fill="${colour(column + row * 2)}"/>`;
    }),

  waves(random, colour) {
    const waves = repeat(5, (index) => {
      const [top, length] = [165 + index * 44, 130 + random(70)];
      const curve = `q${length >> 1} ${-30 - random(35)} ${length} 0${`t${length} 0`.repeat(4)}`;
      return `<path d="M${-random(240)} ${top}${curve}V400H-240" fill="${colour([3, 2, 1, 0, 1][index] ?? 0)}"/>`;
    });
    const sky = `<path d="M0 0H400V400H0" fill="${colour(1)}" opacity=".25"/>`;
    const sun = drawDisc(130 + random(140), 120, 56, colour(4));
    return `<clipPath id="artwork-disc"><circle cx="200" cy="200" r="200"/></clipPath><g clip-path="url(#artwork-disc)">${sky}${sun}${waves}</g>`;
  },

  orbits: (random, colour) =>
    drawDisc(200, 200, 34, colour(4)) +
    repeat(5, (index) => {
      const [radius, start, sweep] = [66 + index * 30, random(360), 190 + random(100)];
      const arc = `M${toPoint(start, radius)}A${radius} ${radius} 0 1 1 ${toPoint(start + sweep, radius)}`;
      return (
        `<path d="${arc}" fill="none" stroke="${colour(3 - (index % 4))}" stroke-width="19" stroke-linecap="round"/>` +
        drawDisc(...toPoint(start + sweep / 2 + 180, radius), 10, colour(index % 2 ? 2 : 4))
      );
    }),

  network(random, colour) {
    // Turning by the golden angle spreads the points evenly over a disc, as the seeds of a sunflower are.
    const start = random(360);
    const points = Array.from({ length: 24 }, (_, index) =>
      toPoint(start + index * 137.5 + random(16), 37 * Math.sqrt(index + 0.3)),
    );
    const lines = points.flatMap(([x, y], index) =>
      points
        .slice(0, index)
        .flatMap(([u, v]) => (Math.hypot(x - u, y - v) < 98 ? `M${x} ${y}L${u} ${v}` : [])),
    );
    const discs = points.map(([x, y], index) =>
      drawDisc(x, y, index % 4 ? 6 + random(7) : 17 + random(7), colour(index)),
    );
    return `<path d="${lines.join("")}" stroke="${colour(1)}" stroke-width="2"/>${discs.join("")}`;
  },
};

/**
 * Returns the shapes of the theme's artwork as SVG, or undefined if its ornament is of another kind. The SVG holds no
 * text that an editor typed. The name's digits are ignored, so that next year's edition has the same artwork.
 */
export function drawArtwork(theme: Theme, name: string): string | undefined {
  const draw = Object.entries(DRAWINGS).find(([kind]) => kind === theme.ornament)?.[1];
  const seed = name.replace(/[\d\s]/g, "");
  const colours = draw ? buildArtworkColours(theme) : [];
  let count = 0;
  return draw?.(
    (limit) => Math.floor(parseInt(hashText(`${count++} ${seed} artwork`), 36) / 256) % limit,
    (index) => colours[index % colours.length] ?? "",
  );
}
