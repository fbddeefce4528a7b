import { SQL_PLACEHOLDERS, type SqlPlaceholder } from '@brushwork/contracts/reports';
import { invalid } from '../../platform/errors';

export interface Statement {
  /** With `$1`, `$2` and so on for its placeholders. */
  text: string;
  /** The placeholder behind each number. */
  placeholders: SqlPlaceholder[];
  /** Its keywords and names, in lower case. */
  words: Set<string>;
}

const ONE_SELECT = 'A SQL report must be one SELECT statement.';
const OPENERS = ['select', 'with', '('];

const TOKEN = new RegExp(
  [
    /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/, // A comment
    /[eE]'(?:[^'\\]|\\[\s\S]|'')*'?|'[^']*'?/, // A string
    /(\$(?:[a-zA-Z_]\w*)?\$)[\s\S]*?(?:\1|$)/, // A string between dollar signs
    /"[^"]*"?/, // A quoted name
    /::|:[a-zA-Z_]\w*/, // A cast, or a placeholder
    /\w+|\s+|[\s\S]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const isFiller = (token: string): boolean => /^(\s|--|\/\*)/.test(token);

/**
 * Finds a report's placeholders and the tables that it names, and refuses plain mistakes quickly.
 * Safety does not rest on this: see `sandbox-process.ts`.
 */
export function readStatement(typed: string): Statement {
  const tokens: string[] = typed.match(TOKEN) ?? [];
  const end = tokens.findLastIndex((token) => !isFiller(token) && token !== ';');
  const body = tokens.slice(0, end + 1);
  const opener = body.find((token) => !isFiller(token));
  if (opener === undefined) throw invalid('SQL is required.', 'sql');
  if (!OPENERS.includes(opener.toLowerCase()) || body.includes(';'))
    throw invalid(ONE_SELECT, 'sql');

  const placeholders: SqlPlaceholder[] = [];
  function bind(token: string): string {
    if (!/^:\w/.test(token)) return token;
    const name = SQL_PLACEHOLDERS.find((candidate) => `:${candidate}` === token);
    if (!name) throw invalid(`${token} is not a placeholder.`, 'sql');
    if (!placeholders.includes(name)) placeholders.push(name);
    const type = name.startsWith('reported_on') ? 'date' : 'integer';
    return `($${placeholders.indexOf(name) + 1}::${type})`;
  }

  const words = new Set(body.map((token) => token.replaceAll('"', '').toLowerCase()));
  return { text: body.map(bind).join(''), placeholders, words };
}
