import type { Team } from '@brushwork/contracts/api/teams';
import { usePromotion, useUser } from '@brushwork/shared/platform';
import { Card, pointsWord } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { api } from '../api';
import { useCompetition } from '../navigation/competition';
import { PersonRow } from '../team/person-row';
import styles from '../team/team.module.css';
import { ConfirmedButton } from './confirmed-button';

function LeaderActions({
  team,
  member,
}: {
  team: Team;
  member: Team['team_members'][number];
}): ReactElement {
  const params = { team_id: team.id, user_id: member.user_id };
  const name = member.user.profile.full_name;
  return (
    <>
      <ConfirmedButton
        label="Make leader"
        about={name}
        question={`Make ${name} the leader?`}
        write={() =>
          api('PUT /api/teams/{team_id}/members/{user_id}', { params, body: { is_leader: true } })
        }
      >
        You stay on the team, and they look after it from now on.
      </ConfirmedButton>
      {useCompetition().during_enrollment && (
        <ConfirmedButton
          label="Remove"
          about={name}
          question={`Remove ${name}?`}
          danger
          write={() => api('DELETE /api/teams/{team_id}/members/{user_id}', { params })}
        >
          They are told, and are free to join another team.
        </ConfirmedButton>
      )}
    </>
  );
}

function WayOut({ team }: { team: Team }): ReactElement {
  const user = useUser();
  const points = pointsWord(2, usePromotion());
  if (team.leader?.id !== user.id) {
    return (
      <div>
        <ConfirmedButton
          label="Leave team"
          question={`Leave ${team.name}?`}
          danger
          write={() =>
            api('DELETE /api/teams/{team_id}/members/{user_id}', {
              params: { team_id: team.id, user_id: user.id },
            })
          }
        >
          You keep your {points}, and they no longer count for this team.
        </ConfirmedButton>
      </div>
    );
  }
  return (
    <div className={styles.spread}>
      <ConfirmedButton
        label="Delete team"
        question={`Delete ${team.name}?`}
        danger
        write={() => api('DELETE /api/teams/{id}', { params: { id: team.id } })}
      >
        Its paintings and its conversation go with it. Members keep their {points}, and are free to
        join other teams.
      </ConfirmedButton>
      {team.member_count > 1 && (
        <p className={styles.note}>To leave, make someone else the leader first.</p>
      )}
    </div>
  );
}

export function MemberList({ team }: { team: Team }): ReactElement {
  const isLeader = team.leader?.id === useUser().id;
  const { during_enrollment } = useCompetition();
  return (
    <div className={styles.stack}>
      <Card as="section" className={styles.stack}>
        <h3>Members</h3>
        <ul className={styles.rows} aria-label="Members">
          {team.team_members.map((member) => (
            <PersonRow
              key={member.user_id}
              who={member.user}
              note={member.is_leader && 'Leader'}
              hasCard
            >
              {isLeader && !member.is_leader && <LeaderActions team={team} member={member} />}
            </PersonRow>
          ))}
        </ul>
      </Card>
      {during_enrollment ? (
        <WayOut team={team} />
      ) : (
        <p className={styles.note}>
          Enrollment has closed. A coordinator can still change who is on the team.
        </p>
      )}
    </div>
  );
}
