import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { ContentStore } from "../../changes/store";
import { getFileAddress } from "../photos/addresses";

const SIDE = 360;

/** `bytes` are those of a picture that is not saved yet. */
export function Thumbnail({
  store,
  path,
  bytes,
}: {
  store: ContentStore;
  path: string;
  bytes?: Uint8Array;
}): ReactElement {
  const [shown, setShown] = useState<{ address?: string }>();
  useEffect(() => {
    getFileAddress(store, path, SIDE, bytes).then(
      (address) => setShown({ address }),
      () => setShown({}),
    );
  }, [store, path, bytes]);
  return (
    <div className="thumbnail">
      {shown?.address ? (
        <img src={shown.address} alt="" />
      ) : (
        shown && <span className="quiet">Cannot be shown</span>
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
