import type { AccountRow } from '@brushwork/contracts/api/user-admin';

type Named = Pick<AccountRow, 'id' | 'promotion_id'>;

export const listPath = ({ promotion_id }: Named): string =>
  promotion_id ? `/promotion/${promotion_id}/users` : '/site/staff';

export const userPath = ({ id, promotion_id }: Named): string =>
  promotion_id ? `/promotion/${promotion_id}/user/${id}` : `/site/staff/${id}`;
