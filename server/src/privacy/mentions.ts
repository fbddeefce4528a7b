import { FORMER_PARTICIPANT } from '@brushwork/contracts/messages';
import { type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { fullName } from '../users/present';
import type { UserRecord } from '../users/tables';

/** Matches the whole name only, so that "Ann Lee" leaves "Ann Leeson" alone. */
function patternFor(user: UserRecord): string {
  const literal = fullName(user).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return `(?<![[:alnum:]])${literal}(?![[:alnum:]])`;
}

export const mentions = (column: AnyPgColumn, user: UserRecord): SQL =>
  sql`${column} ~ ${patternFor(user)}`;

export const withoutName = (column: AnyPgColumn, user: UserRecord): SQL =>
  sql`regexp_replace(${column}, ${patternFor(user)}, ${FORMER_PARTICIPANT}, 'g')`;
