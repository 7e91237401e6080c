// A radial ornament drawn as a neural network: rings of nodes, joined by edges that curve into petals.

interface Layer {
  from: number;
  to: number;
  nodes: number;
  /** Where each node's edges end, in steps between nodes to either side of it. */
  reach: number[];
  opacity: number;
}

const LAYERS: Layer[] = [
  { from: 84, to: 168, nodes: 12, reach: [0.5, 1.5], opacity: 0.8 },
  { from: 168, to: 270, nodes: 12, reach: [0.25, 0.75, 1.25], opacity: 0.55 },
  { from: 302, to: 400, nodes: 24, reach: [0.5, 1.5], opacity: 0.35 },
];

const repeatInCircle = (count: number, shape: string, turn = 0): string =>
  Array.from(
    { length: count },
    (_, index) => `<g transform="rotate(${((index + turn) * 360) / count})">${shape}</g>`,
  ).join("");

const drawDot = (distance: number, radius: number, colour: string): string =>
  `<circle cy="${-distance}" r="${radius}" fill="${colour}" stroke="none"/>`;

const drawPetal = (from: number, to: number, width: number): string =>
  `M0 ${-from}Q${width} ${-(from + to * 2) / 3} 0 ${-to}Q${-width} ${-(from + to * 2) / 3} 0 ${-from}Z`;

function drawEdge({ from, to, nodes }: Layer, steps: number): string {
  const angle = (steps * 2 * Math.PI) / nodes;
  const middle = (from + to) / 2;
  const end = (distance: number): string => `${distance * Math.sin(angle)} ${-distance * Math.cos(angle)}`;
  return `M0 ${-from}C0 ${-middle} ${end(middle)} ${end(to)}`;
}

function drawLayer(layer: Layer, index: number, line: string): string {
  const edges = layer.reach.map((steps) => drawEdge(layer, steps) + drawEdge(layer, -steps)).join("");
  const ends = (layer.reach[0] ?? 0) < 0.5 ? [0.25, 0.75] : [0.5];
  // Every other layer is turned by half a step, to start where the one inside it ends.
  const turn = (index % 2) / 2;
  return (
    repeatInCircle(
      layer.nodes,
      `<path d="${edges}" opacity="${layer.opacity}"/>${drawDot(layer.from, 4, line)}`,
      turn,
    ) + ends.map((end) => repeatInCircle(layer.nodes, drawDot(layer.to, 4, line), turn + end)).join("")
  );
}

/** The full ornament around the origin, about 430 units in radius. */
export const drawRosette = (line: string, spark: string): string =>
  `<g fill="none" stroke="${line}" stroke-width="1.3">
    ${repeatInCircle(12, `<path d="${drawPetal(20, 84, 22)}" fill="${line}" fill-opacity=".18"/>`)}
    ${LAYERS.map((layer, index) => drawLayer(layer, index, line)).join("")}
    <g opacity=".55">
      ${repeatInCircle(96, drawDot(286, 1.8, line))}
      <circle r="302"/>
      ${repeatInCircle(24, `<path d="${drawPetal(308, 346, 10)}" fill="${line}" fill-opacity=".6" stroke="none"/>`, 0.5)}
      ${repeatInCircle(24, drawDot(415, 2.4, line) + drawDot(427, 1.5, line), 0.5)}
    </g>
    ${repeatInCircle(12, drawDot(168, 5, spark), 0.5)}${drawDot(0, 10, spark)}
  </g>`;

/** The ornament's heart alone, 100 units in radius and bold enough for a browser tab. */
export const drawRosetteMark = (line: string, spark: string): string =>
  repeatInCircle(8, `<path d="${drawPetal(30, 100, 38)}" fill="${line}"/>`) + drawDot(0, 19, spark);
