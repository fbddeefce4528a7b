import {
  CONTENT_LIMITS,
  type ContentCategory,
  normalKey,
} from '@brushwork/contracts/content-categories';
import { invalid } from '../platform/errors';

const ROOM_FOR_SUFFIX = 5;

function freeKey(words: string, taken: readonly string[]): string {
  const letters = words.replace(/[^\p{L}\p{N}\s_-]/gu, '').trim();
  const base =
    [...normalKey(letters)].slice(0, CONTENT_LIMITS.keyLength - ROOM_FOR_SUFFIX).join('') || 'item';
  let key = base;
  for (let suffix = 2; taken.includes(key); suffix += 1) key = `${base}_${suffix}`;
  return key;
}

/** A typed key must be free. Without one, the group or the title gives it, numbered if need be. */
export function keyForNewItem(
  { keys }: Pick<ContentCategory, 'keys'>,
  item: { key?: string; group?: string | null; title: string },
  taken: readonly string[],
): string {
  const key = item.key ? normalKey(item.key) : freeKey(item.group || item.title, taken);
  if (taken.includes(key)) throw invalid('Key already exists!!', 'key');
  if (keys && !Object.hasOwn(keys, key))
    throw invalid("This category doesn't take new keys.", 'key');
  return key;
}
