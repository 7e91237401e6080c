import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { ContentStore } from "../../changes/store";
import { getFileAddress } from "../photos/addresses";

const SIDE = 360;

interface ThumbnailProps {
  store: ContentStore;
  /** An empty path shows an empty frame. */
  path: string;
  /** The bytes of a picture that is not saved yet. */
  bytes?: Uint8Array;
  side?: number;
}

/** A small picture. Each is a download, so it is fetched only once it scrolls into view. */
export function Thumbnail({ store, path, bytes, side = SIDE }: ThumbnailProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ address?: string }>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        getFileAddress(store, path, side, bytes).then(
          (address) => setShown({ address }),
          () => setShown({}),
        );
      },
      { rootMargin: "200px" },
    );
    if (path) observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, [store, path, bytes, side]);
  return (
    <div className="thumbnail" ref={frame}>
      {shown?.address ? (
        <img src={shown.address} alt="" />
      ) : (
        shown && side === SIDE && <span className="quiet">Cannot be shown</span>
      )}
    </div>
  );
}

/** Each picture that is shown is a download, so they come a screenful at a time. */
const AT_A_TIME = 20;

interface Props {
  store: ContentStore;
  paths: readonly string[];
  /** What stands under a picture. */
  children(path: string): ReactNode;
}

export function PictureGrid({ store, paths, children }: Props): ReactElement {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul className="pictures">
        {paths.slice(0, shown).map((path) => (
          <li key={path}>
            <Thumbnail store={store} path={path} />
            {children(path)}
          </li>
        ))}
      </ul>
      {paths.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more ({paths.length - shown} left)
        </button>
      )}
    </>
  );
}
