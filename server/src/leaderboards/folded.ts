import { type SQL, sql } from 'drizzle-orm';

/** Text without its case, its accents or its curly apostrophes. */
export function folded(text: SQL | string): SQL<string> {
  return sql`lower(translate(
    regexp_replace(normalize(${text}::text, nfd), '[\\u0300-\\u036f]', '', 'g'), '‘’', ''''''))`;
}
