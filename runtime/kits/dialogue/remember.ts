/** Does the work again only when an argument differs from last time. */
export function remember<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args): Result => {
    if (!last || args.some((arg, at) => arg !== last!.args[at])) last = { args, result: work(...args) };
    return last.result;
  };
}
