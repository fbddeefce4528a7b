import { TEAM_PATHS } from '@brushwork/contracts/teams';
import { Link, Navigate, useParams, useQuery, useUser } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { live } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { useCompetition } from '../navigation/competition';
import { latestWeek, weekIn } from '../navigation/places';
import { WeekTabs } from '../navigation/week-tabs';
import { MembersScreen } from '../roster/members-screen';
import { useTeam } from '../team/queries';
import styles from '../team/team.module.css';
import { TeamHeading } from '../team/team-heading';
import { Thrive } from '../thrive/thrive';
import { Contributions } from './contributions';
import { Easel } from './easel';
import { Standing } from './standing';
import weekStyles from './week.module.css';

const WEEKS = `${TEAM_PATHS.myTeam}/week`;

/** Points arrive by push. The poll is for a broken socket, and for the painter's progress. */
const POLL_MS = 5000;

function Week({ teamId, wk }: { teamId: number; wk: number }): ReactElement {
  const user = useUser();
  const isCurrent = useCompetition().current_week === wk;
  const teamQuery = useTeam(teamId);
  const weekQuery = useQuery({
    ...live('week', teamId, wk),
    queryFn: () =>
      api('GET /api/teams/{team_id}/all_activity', { params: { team_id: teamId }, query: { wk } }),
    refetchInterval({ state }) {
      const work = state.data?.data.work;
      return work && (work.status === 'painting' || (isCurrent && !work.completed))
        ? POLL_MS
        : false;
    },
  });
  const team = teamQuery.data;
  const week = weekQuery.data?.data;
  if (!team) return <Waiting query={teamQuery} name="Team" />;

  return (
    <>
      <div className={weekStyles.top}>
        <TeamHeading team={team} />
        {week?.conversation_id && (
          <Link
            className={buttonClass('secondary')}
            to={`/messages?conversation=${week.conversation_id}`}
          >
            <MessageCircle />
            Chat
          </Link>
        )}
        <WeekTabs base={WEEKS} />
      </div>
      {week ? (
        <div className={styles.columns}>
          {week.work && (
            <Easel week={week} work={week.work} isLeader={team.leader?.id === user.id} />
          )}
          <div className={styles.stack}>
            <Contributions teamId={teamId} week={week} />
            <Thrive from={week.starts_on} to={week.ends_on} heading="h3" />
            <Standing team={team} />
          </div>
        </div>
      ) : (
        <Waiting query={weekQuery} name="The team's week" />
      )}
    </>
  );
}

export function MyTeamScreen(): ReactElement {
  const { team_id, on_official_team } = useUser();
  const competition = useCompetition();
  const week = weekIn(useParams().week, competition);
  if (!team_id || !on_official_team) return <MembersScreen />;
  if (!week) return <Navigate to={`${WEEKS}/${latestWeek(competition)}`} replace />;
  return <Week teamId={team_id} wk={week} />;
}
