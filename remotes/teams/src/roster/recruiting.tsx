import type { Team, TeamInvite } from '@brushwork/contracts/api/teams';
import { useQuery } from '@brushwork/shared/platform';
import { Button, Card } from '@brushwork/shared/ui';
import { UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { live } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { AnswerButtons, SenderButtons, SentAt } from '../team/invite-actions';
import { PersonRow } from '../team/person-row';
import styles from '../team/team.module.css';
import { InviteDialog } from './invite-dialog';

const nameOf = ({ user, email }: TeamInvite): string => user?.profile.full_name ?? email ?? '';

/** The leader's requests to answer and invitations sent. */
export function Recruiting({ team }: { team: Team }): ReactElement {
  const [isInviting, setInviting] = useState(false);
  const params = { team_id: team.id };
  const query = useQuery({
    ...live('invites', team.id),
    queryFn: async () => (await api('GET /api/teams/{team_id}/invites', { params })).data,
  });
  if (!query.data) return <Waiting query={query} name="Team invitations" />;
  const requests = query.data.filter(({ invite_type }) => invite_type === 'R');
  const invited = query.data.filter(({ invite_type }) => invite_type === 'I');

  return (
    <div className={styles.stack}>
      {requests.length > 0 && (
        <Card as="section" className={styles.stack}>
          <h3>Requests to join</h3>
          <ul className={styles.rows} aria-label="Requests to join">
            {requests.map((request) => (
              <PersonRow
                key={request.id}
                who={request.user ?? ''}
                note={request.message && `“${request.message}”`}
              >
                <AnswerButtons invite={request} name={nameOf(request)} />
              </PersonRow>
            ))}
          </ul>
        </Card>
      )}
      <Card as="section" className={styles.stack}>
        <div className={styles.spread}>
          <h3>Invitations</h3>
          {!team.is_full && (
            <Button icon={<UserPlus />} onClick={() => setInviting(true)}>
              Invite people
            </Button>
          )}
        </div>
        {team.is_full && <p className={styles.note}>Your team is full.</p>}
        {invited.length > 0 ? (
          <ul className={styles.rows} aria-label="Invitations">
            {invited.map((invite) => (
              <PersonRow
                key={invite.id}
                who={invite.user ?? nameOf(invite)}
                note={<SentAt invite={invite} />}
              >
                <SenderButtons invite={invite} name={nameOf(invite)} />
              </PersonRow>
            ))}
          </ul>
        ) : (
          !team.is_full && (
            <p className={styles.note}>
              Find colleagues by name, or email someone who has not registered yet.
            </p>
          )
        )}
      </Card>
      {isInviting && (
        <InviteDialog team={team} invites={query.data} onClose={() => setInviting(false)} />
      )}
    </div>
  );
}
