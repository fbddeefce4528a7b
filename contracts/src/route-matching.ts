export function isUnderPrefix(path: string, prefix: string): boolean {
  return path === prefix || path.startsWith(`${prefix}/`);
}

/** The shell routes by this rule, and the server preloads by it. */
export function longestPrefixMatch<Route extends { prefix: string }>(
  path: string,
  routes: readonly Route[],
): Route | undefined {
  return routes
    .filter((route) => isUnderPrefix(path, route.prefix))
    .toSorted((a, b) => b.prefix.length - a.prefix.length)[0];
}
