import { sql } from 'drizzle-orm';
import { prepared } from '../platform/database/database';
import { gathered } from '../platform/database/gathered';
import type { Reader, Viewpoint } from './reader';

type Values = Record<string, unknown>;

interface Runnable<Rows> {
  execute: (values: Values) => Promise<Rows>;
}

/** No user has this id, so it has no blocks, follows or likes. */
const NOBODY = 0;

const anyone = {
  user: { id: sql.placeholder('reader_id') },
  promotion: { id: sql.placeholder('promotion_id') },
  remit: [],
};

/**
 * A query that depends on who reads. It is prepared for those who moderate nothing, who are nearly
 * everybody, and built on each call for the rest.
 */
export function readerQuery<Rows>(
  name: string,
  build: (viewpoint: Viewpoint) => Runnable<Rows> & { prepare: (name: string) => Runnable<Rows> },
): (reader: Reader, values: Values) => Promise<Rows> {
  const open = prepared(() => build({ ...anyone, isFriendsOnly: false }).prepare(name));
  const closed = prepared(() =>
    build({ ...anyone, isFriendsOnly: true }).prepare(`${name}_circle`),
  );
  const common = gathered(
    ([values]: [Values, ...Values[]]) => open().execute({ ...values, reader_id: NOBODY }),
    (values) => JSON.stringify(values),
  );

  return (reader, values) => {
    if (reader.commonView) return common({ promotion_id: reader.promotion.id, ...values });
    if (reader.remit === 'everybody' || reader.remit.length > 0)
      return build(reader).execute(values);
    const ids = { reader_id: reader.user.id, promotion_id: reader.promotion.id };
    return (reader.isFriendsOnly ? closed : open)().execute({ ...ids, ...values });
  };
}
