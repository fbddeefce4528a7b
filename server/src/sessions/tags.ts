import type { Tag } from '@brushwork/contracts/tags';

/** The names of the facts that are true. */
export function tagsThatHold(facts: Record<Tag, boolean | null | undefined>): Tag[] {
  return Object.keys(facts).filter((tag) => facts[tag]);
}
