import { noteForAudit } from '../audit/record';
import { userById } from '../users/find';
import type { UserRecord } from '../users/tables';

/** Loads the person whom a staff call is about, and names them in its audit entry. */
export async function actOn(id: number): Promise<UserRecord> {
  const user = await userById(id);
  noteForAudit({ about_user_id: user.id, promotion_id: user.promotion_id });
  return user;
}
