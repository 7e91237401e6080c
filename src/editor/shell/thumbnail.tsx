import { type ReactElement, useEffect, useState } from "react";
import { fileAddress } from "../photos/addresses";
import type { ContentStore } from "../../changes/store";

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
    fileAddress(store, path, SIDE, bytes).then(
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
