import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { useUser } from '@brushwork/shared/platform';
import { Alert, formatDay } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { EditTeam } from '../details/edit-team';
import { Waiting } from '../loading/waiting';
import { useCompetition } from '../navigation/competition';
import { HowItWorks } from '../team/how-it-works';
import { useTeam } from '../team/queries';
import styles from '../team/team.module.css';
import { TeamHeading, TeamStatus } from '../team/team-heading';
import { MemberList } from './member-list';
import { Recruiting } from './recruiting';

export function MembersScreen(): ReactElement {
  const user = useUser();
  const competition = useCompetition();
  const query = useTeam(user.team_id ?? 0);
  const team = query.data;
  if (!team) return <Waiting query={query} name="Team" />;
  const isLeader = team.leader?.id === user.id;
  const isRecruiting = isLeader && competition.during_enrollment;
  const missing = competition.team_size_min - team.member_count;

  return (
    <>
      <div className={styles.masthead}>
        <TeamHeading team={team} />
        {isLeader && <EditTeam team={team} />}
      </div>
      <TeamStatus team={team} />
      {team.status === TEAM_STATUS.pending && (
        <Alert title={`${missing} more ${missing === 1 ? 'member' : 'members'} to go`}>
          With {competition.team_size_min} by {formatDay(competition.enrollment_ends_on)}, your team
          becomes official and gets a painting of its own each week.
        </Alert>
      )}
      <div className={styles.columns}>
        {isRecruiting && <Recruiting team={team} />}
        <MemberList team={team} />
        {!isRecruiting && <HowItWorks />}
      </div>
    </>
  );
}
