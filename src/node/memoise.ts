interface Branch {
  byObject?: WeakMap<object, Branch>;
  byValue?: Map<unknown, Branch>;
  result?: { value: unknown };
}

function branchFor(parent: Branch, key: unknown): Branch {
  const isObject = typeof key === "object" && key !== null;
  const branches = isObject ? (parent.byObject ??= new WeakMap()) : (parent.byValue ??= new Map());
  const branch = (branches.get(key) as Branch | undefined) ?? {};
  branches.set(key, branch);
  return branch;
}

/** Runs a pure function once for each set of arguments. Objects are compared by identity, and not kept alive. */
export function memoise<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const root: Branch = {};
  return (...args) => {
    const leaf = args.reduce<Branch>(branchFor, root);
    return (leaf.result ??= { value: compute(...args) }).value as Result;
  };
}
