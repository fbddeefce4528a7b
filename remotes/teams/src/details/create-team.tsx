import type { TeamDetails } from '@brushwork/contracts/api/teams';
import { Card } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { api } from '../api';
import { refreshTeams } from '../loading/live';
import { useCompetition } from '../navigation/competition';
import styles from '../team/team.module.css';
import { TeamForm } from './team-form';

async function create(body: TeamDetails): Promise<void> {
  await api('POST /api/teams', { body });
  await refreshTeams();
}

export function CreateTeam(): ReactElement {
  const { team_size_min } = useCompetition();
  return (
    <Card as="section" className={clsx(styles.stack, styles.narrow)}>
      <h2>Start a team</h2>
      <p className={styles.note}>
        You will be its leader.
        {team_size_min > 1 && ` It becomes official once it has ${team_size_min} members.`}
      </p>
      <TeamForm label="Create team" save={create} />
    </Card>
  );
}
