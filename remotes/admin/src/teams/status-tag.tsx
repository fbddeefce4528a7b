import { TEAM_STATUS, type TeamStatus } from '@brushwork/contracts/teams';
import type { ReactElement } from 'react';
import { Tag } from '../kit/screen';

export function StatusTag({ status }: { status: TeamStatus }): ReactElement {
  if (status === TEAM_STATUS.official) return <Tag tone="good">Official</Tag>;
  return status === TEAM_STATUS.pending ? <Tag tone="warning">Pending</Tag> : <Tag>Deleted</Tag>;
}
