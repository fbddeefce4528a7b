import { sql } from 'drizzle-orm';
import { blocks } from '../blocks/tables';
import { follows } from '../follows/tables';
import { gathered } from '../platform/database/gathered';
import { statement, unseen } from '../platform/database/statement';
import { isOrdinary, type Reader } from './reader';

const selectTies = statement<{ id: number; has_blocks: boolean; followee_ids: number[] }>(
  'select_reader_ties',
  sql`
    select reader.id,
      exists(select from ${blocks} where blocker_id = reader.id
        union all select from ${blocks} where blocked_id = reader.id) as has_blocks,
      array(select followee_id from ${follows} where user_id = reader.id) as followee_ids
    from unnest(${unseen('user_ids', 'int[]')}) reader(id)`,
);

const tiesBeside = gathered((user_ids: number[]) => selectTies({ user_ids }));

/**
 * Most readers see the same posts, so those who ask together share the queries. Only whom they
 * follow and what they like is their own, and is added afterwards.
 */
export async function withCommonView(reader: Reader): Promise<Reader> {
  if (!isOrdinary(reader)) return reader;
  const ties = (await tiesBeside(reader.user.id)).find(({ id }) => id === reader.user.id);
  if (!ties || ties.has_blocks) return reader;
  return { ...reader, commonView: { followeeIds: ties.followee_ids } };
}
