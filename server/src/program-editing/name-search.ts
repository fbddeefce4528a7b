/** For a short list that is already in memory. */
export function withNameLike<Item extends { name: string }>(
  items: readonly Item[],
  search = '',
): Item[] {
  return items.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
}
