import type { TeamDetails } from '@brushwork/contracts/api/teams';
import { Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { api } from '../api';
import { refreshTeams } from '../loading/live';
import { useCompetition } from '../navigation/competition';
import { HowItWorks } from '../team/how-it-works';
import styles from '../team/team.module.css';
import { TeamForm } from './team-form';

async function create(body: TeamDetails): Promise<void> {
  await api('POST /api/teams', { body });
  await refreshTeams();
}

export function CreateTeam(): ReactElement {
  const { team_size_min } = useCompetition();
  return (
    <Card as="section" className={styles.stack}>
      <h2>Start a team</h2>
      <p className={styles.note}>
        You will be its leader.
        {team_size_min > 1 && ` It becomes official once it has ${team_size_min} members.`}
      </p>
      <TeamForm label="Create team" save={create} />
    </Card>
  );
}

export function CreateScreen(): ReactElement {
  return (
    <div className={styles.columns}>
      <CreateTeam />
      <HowItWorks />
    </div>
  );
}
