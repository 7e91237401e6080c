import type { ReactElement } from "react";

export const WITHOUT_REACT_META = "without-react";

/** In the Head of a page that is only read. Its visitors then get neither React nor the page's data. */
export const WithoutReact = (): ReactElement => <meta name={WITHOUT_REACT_META} content="" />;
