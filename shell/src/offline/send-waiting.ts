import { errorMessage, type WaitingWrite } from '@brushwork/shared/platform';
import { isRefusal } from './reach';
import { isStored, readWrites, removeWrite, type StoredWrite, storeWrite } from './stored-writes';

export type Send = (write: WaitingWrite) => Promise<unknown>;

const isRemoval = ({ call }: StoredWrite): boolean => call.startsWith('DELETE ');

/** Removals go first, because they make room: an unlog frees a place in a full day. */
export function dueWrites(userId: number): StoredWrite[] {
  const due = readWrites().filter(({ user_id, refusal }) => user_id === userId && !refusal);
  return [...due.filter(isRemoval), ...due.filter((write) => !isRemoval(write))];
}

/** Sends a user's writes in turn, until one gets no verdict. Returns how many were accepted. */
export async function sendWaiting(userId: number, send: Send): Promise<number> {
  let accepted = 0;
  for (const write of dueWrites(userId)) {
    if (!isStored(write)) continue;
    try {
      await send(write);
      accepted += 1;
      if (isStored(write)) removeWrite(write);
    } catch (error) {
      if (!isRefusal(error)) break;
      if (isStored(write)) storeWrite({ ...write, refusal: errorMessage(error) });
    }
  }
  return accepted;
}
