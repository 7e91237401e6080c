/** Lighter colours look colder than dark ones of the same hue; this turn makes up for it. */
const HUE_TURN = -18;

/** A luminous tint of a dark hex colour, for lines and small text that stand on it. */
export function glowOf(ground: string): string {
  const digits = ground.length === 4 ? ground.replace(/\w/g, "$&$&") : ground;
  const channel = (at: number): number => parseInt(digits.slice(at, at + 2), 16);
  const [red, green, blue] = [channel(1), channel(3), channel(5)];
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  // A grey has no hue to bring out.
  const saturation = Math.min(57, 2 * (Math.max(red, green, blue) - Math.min(red, green, blue)));
  return `hsl(${Math.round(hue + HUE_TURN + 360) % 360}, ${saturation}%, 74%)`;
}
