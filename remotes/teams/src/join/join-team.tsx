import type { TeamInvite } from '@brushwork/contracts/api/teams';
import { TEAM_PATHS } from '@brushwork/contracts/teams';
import { useNavigate } from '@brushwork/shared/platform';
import { Card } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { Waiting } from '../loading/waiting';
import { AnswerButtons, SenderButtons, SentAt } from '../team/invite-actions';
import styles from '../team/team.module.css';
import { TeamHeading, TeamStatus } from '../team/team-heading';
import { BrowseTeams } from './browse-teams';
import { FindTeam } from './find-team';
import { useOwnInvites } from './queries';

function Invites({ title, invites }: { title: string; invites: TeamInvite[] }): ReactNode {
  if (invites.length === 0) return null;
  return (
    <section className={styles.stack} aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.stack}>
        {invites.map((invite) => {
          const Buttons = invite.invite_type === 'I' ? AnswerButtons : SenderButtons;
          return (
            <Card as="li" key={invite.id} className={styles.spread}>
              <div className={styles.offer}>
                <TeamHeading team={invite.team} inList />
                <TeamStatus team={invite.team} />
                {invite.message && <p>“{invite.message}”</p>}
                <p className={styles.note}>
                  {invite.invite_type === 'I' ? (
                    `From ${invite.team.leader?.profile.full_name}`
                  ) : (
                    <SentAt invite={invite} />
                  )}
                </p>
              </div>
              <div className={styles.buttons}>
                <Buttons invite={invite} name={invite.team.name} />
              </div>
            </Card>
          );
        })}
      </ul>
    </section>
  );
}

export function JoinTeam({ onCreate }: { onCreate: () => void }): ReactElement {
  const invites = useOwnInvites();
  const ofType = (type: TeamInvite['invite_type']): TeamInvite[] =>
    invites.data?.filter(({ invite_type }) => invite_type === type) ?? [];

  return (
    <>
      {invites.isError && <Waiting query={invites} name="Team User Invites" />}
      <Invites title="Your invitations" invites={ofType('I')} />
      <Invites title="Your requests" invites={ofType('R')} />
      <FindTeam onCreate={onCreate} />
      <BrowseTeams />
    </>
  );
}

export function JoinScreen(): ReactElement {
  const navigate = useNavigate();
  return <JoinTeam onCreate={() => navigate(TEAM_PATHS.create)} />;
}
