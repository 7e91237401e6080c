interface Branches {
  get(key: unknown): Branch | undefined;
  set(key: unknown, branch: Branch): unknown;
}

interface Branch {
  byObject?: Branches;
  byValue?: Branches;
  result?: { value: unknown };
}

function getBranch(parent: Branch, key: unknown): Branch {
  const branches: Branches =
    typeof key === "object" && key !== null
      ? (parent.byObject ??= new WeakMap())
      : (parent.byValue ??= new Map());
  const branch = branches.get(key) ?? {};
  branches.set(key, branch);
  return branch;
}

/** Runs a pure function once for each set of arguments, when it is first needed. Objects are compared by identity, and not kept alive. */
export function memoise<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const root: Branch = {};
  return (...args) => {
    const leaf = args.reduce<Branch>(getBranch, root);
    return (leaf.result ??= { value: compute(...args) }).value as Result;
  };
}
