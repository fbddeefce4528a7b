import { and, type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** Text without its case, its accents or its curly apostrophes. */
export function folded(text: SQL | string): SQL<string> {
  return sql`lower(translate(
    regexp_replace(normalize(${text}::text, nfd), '[\\u0300-\\u036f]', '', 'g'), '‘’', ''''''))`;
}

/** Whether text that is already folded holds each word of a search. `%` and `_` are plain text. */
export function hasEveryWord(
  foldedText: SQLWrapper,
  search: string,
  fold = folded,
): SQL | undefined {
  const words = search.split(/\s+/).filter(Boolean);
  return and(...words.map((word) => sql`strpos(${foldedText}, ${fold(word)}) > 0`));
}
