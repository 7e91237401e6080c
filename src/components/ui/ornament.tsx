import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { getLargestFileName, PHOTOS_PATH } from "../../lib/media/photo-files";
import { useLayoutData } from "../layout/layout-data";

const PETAL_TURNS = [0, 15, 30, 45, 60, 75, 90, 105, 120, 135, 150, 165];

/** The default ornament: circles of dots around petals, drawn in the current text colour. */
function Rosette({ className }: { className: string }): ReactElement {
  return (
    <svg
      viewBox="-200 -200 400 400"
      aria-hidden="true"
      className={`pointer-events-none print:hidden ${className}`}
    >
      <g fill="none" stroke="currentColor" strokeWidth="0.5" strokeLinecap="round">
        {PETAL_TURNS.map((turn) => (
          <path
            key={turn}
            transform={`rotate(${turn})`}
            d="M50 0Q100-36 150 0Q100 36 50 0M-50 0Q-100-36-150 0Q-100 36-50 0"
          />
        ))}
        <circle r="50" />
        <circle r="176" />
        <circle r="50" pathLength="24" strokeDasharray="0 1" strokeWidth="4" />
        <circle r="150" pathLength="24" strokeDasharray="0 1" strokeWidth="6" />
        <circle r="176" pathLength="48" strokeDasharray="0 1" strokeWidth="3" />
        <circle r="192" pathLength="144" strokeDasharray="0 1" strokeWidth="1.5" />
      </g>
    </svg>
  );
}

/** The decoration that the theme asks for: the rosette, drawn artwork, the congress's own picture, or none. */
export function Ornament({ className }: { className: string }): ReactElement | null {
  const { hasOrnament, ornament, artwork } = useLayoutData().look;
  if (artwork) {
    return (
      <svg
        viewBox="0 0 400 400"
        aria-hidden="true"
        className={`pointer-events-none print:hidden ${className}`}
        dangerouslySetInnerHTML={{ __html: artwork }}
      />
    );
  }
  if (!ornament) return hasOrnament ? <Rosette className={className} /> : null;
  // As a background image, the ornament is not printed and screen readers ignore it.
  const backgroundImage = `url(${withPrefix(`${PHOTOS_PATH}/${getLargestFileName(ornament)}`)})`;
  return (
    <span
      className={`pointer-events-none aspect-square bg-contain bg-center bg-no-repeat ${className}`}
      style={{ backgroundImage }}
    />
  );
}
