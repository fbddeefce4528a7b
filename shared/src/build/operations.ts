const CALL_LITERAL = /(["'`])((?:GET|POST|PUT|DELETE) \/api\/[\w\-./{}]+)\1/g;

/** The API calls that are written as literals in the given scripts, sorted and once each. */
export function findOperations(scripts: readonly string[]): string[] {
  const calls = scripts.flatMap((script) =>
    [...script.matchAll(CALL_LITERAL)].flatMap((match) => match[2] ?? []),
  );
  return [...new Set(calls)].sort();
}
