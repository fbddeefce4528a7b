import { useParams, useTags } from '@brushwork/shared/platform';
import { Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Waiting } from '../loading/waiting';
import { HowItWorks } from '../team/how-it-works';
import { PersonRow } from '../team/person-row';
import { useTeam } from '../team/queries';
import styles from '../team/team.module.css';
import { TeamHeading, TeamStatus } from '../team/team-heading';
import { AskButton } from './ask-button';

/** Any team, as an outsider sees it. */
export function TeamScreen(): ReactElement {
  const query = useTeam(Number(useParams().id));
  const needsTeam = useTags().includes('NeedTeam');
  const team = query.data;
  if (!team) return <Waiting query={query} name="Team" />;
  return (
    <div className={styles.columns}>
      <Card as="section" className={styles.stack}>
        <TeamHeading team={team} />
        <div className={styles.spread}>
          <TeamStatus team={team} />
          {needsTeam && <AskButton team={team} />}
        </div>
        <ul className={styles.rows} aria-label="Members">
          {team.team_members.map(({ user, is_leader }) => (
            <PersonRow key={user.id} who={user} note={is_leader && 'Leader'} hasCard />
          ))}
        </ul>
      </Card>
      <HowItWorks />
    </div>
  );
}
