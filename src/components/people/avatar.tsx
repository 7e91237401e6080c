import type { ReactElement } from "react";
import type { PhotoFacts } from "../../lib/media/photo-files";
import { Photo, getWidthForHeight } from "../ui/photo";

interface Props {
  person: { initial: string; photo: PhotoFacts | null };
  /** The side of its square box, in rem. */
  size: number;
  eager?: boolean;
}

/**
 * Shows a portrait, or the name's initial in a circle. Only a square photo is made round, so that no head is
 * cropped.
 */
export function Avatar({ person: { initial, photo }, size, eager }: Props): ReactElement {
  // With enlarged text, a large portrait would be wider than a phone.
  const side = size > 8 ? `min(${size}rem, 80vw)` : `${size}rem`;
  const box = { width: side, height: side };
  if (!photo) {
    return (
      <div
        aria-hidden="true"
        style={{ ...box, fontSize: `${size * 0.38}rem` }}
        className="grid shrink-0 place-items-center rounded-full bg-ground leading-none font-bold text-glow"
      >
        {initial}
      </div>
    );
  }
  const isSquare = Math.abs(photo.width / photo.height - 1) < 0.05;
  return (
    <div style={box} className="flex shrink-0 items-center justify-center">
      <Photo
        photo={photo}
        alt=""
        sizes={`${size}rem`}
        eager={eager}
        style={{ width: getWidthForHeight(photo, side) }}
        className={isSquare ? "rounded-full" : "rounded-xl"}
      />
    </div>
  );
}
