/**
 * Tags are facts about the visitor that the server works out: their role, every promotion flag
 * that is on, and states such as `SignedIn` or `Prestart`. The shell tests them without knowing
 * what they mean, so a new tag needs no shell release. docs/architecture.md lists them.
 */
export type Tag = string;

/** Holds when every part that is given holds. The empty rule lets everybody in. */
export interface TagRule {
  all?: readonly Tag[];
  any?: readonly Tag[];
  none?: readonly Tag[];
}

export function satisfies(tags: readonly Tag[], rule: TagRule): boolean {
  const has = (tag: Tag): boolean => tags.includes(tag);
  return (rule.all?.every(has) ?? true) && (rule.any?.some(has) ?? true) && !rule.none?.some(has);
}
