import { invalid } from '../platform/errors';

/** Where a page ended. */
export interface Cursor {
  /** The last change to likes and comments that the first page knew of. */
  changeId: number;
  rank: number;
  createdAt: Date;
  id: number;
}

const SHAPE = /^(\d{1,9})_(-?\d{1,9})_(\d{1,14})_(\d{1,9})$/;

export function writeCursor({ changeId, rank, createdAt, id }: Cursor): string {
  return [changeId, rank, createdAt.getTime(), id].join('_');
}

export function readCursor(text: string): Cursor {
  const match = SHAPE.exec(text);
  if (!match) throw invalid('The cursor must be the `next_cursor` of an earlier page.', 'cursor');
  const [changeId = 0, rank = 0, time = 0, id = 0] = match.slice(1).map(Number);
  return { changeId, rank, createdAt: new Date(time), id };
}
