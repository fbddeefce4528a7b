import type { TeamInvite } from '@brushwork/contracts/api/teams';
import { toast } from '@brushwork/shared/platform';
import { Button, Card } from '@brushwork/shared/ui';
import { Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { api } from '../api';
import { useAction } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { sizeText, useCompetition } from '../navigation/competition';
import { AnswerButtons, SenderButtons, SentAt } from '../team/invite-actions';
import styles from '../team/team.module.css';
import { TeamHeading, TeamStatus } from '../team/team-heading';
import { BrowseTeams } from './browse-teams';
import { useOwnInvites } from './queries';

function Invites({ title, invites }: { title: string; invites: TeamInvite[] }): ReactNode {
  if (invites.length === 0) return null;
  return (
    <section className={styles.stack} aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.cards}>
        {invites.map((invite) => {
          const Buttons = invite.invite_type === 'I' ? AnswerButtons : SenderButtons;
          return (
            <Card as="li" key={invite.id} className={styles.card}>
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

export function JoinTeam(): ReactElement {
  const competition = useCompetition();
  const invites = useOwnInvites();
  const ofType = (type: TeamInvite['invite_type']): TeamInvite[] =>
    invites.data?.filter(({ invite_type }) => invite_type === type) ?? [];
  const find = useAction(async () => {
    const { data } = await api('POST /api/teams/find');
    toast.success(`You have joined ${data.name}.`);
  });

  return (
    <>
      {invites.isError && <Waiting query={invites} name="Team User Invites" />}
      <Invites title="Your invitations" invites={ofType('I')} />
      <Invites title="Your requests" invites={ofType('R')} />
      <Card className={styles.spread}>
        <p className={styles.narrow}>
          <strong>Teams of {sizeText(competition)} paint one picture a week.</strong> What you log
          fills in your own painting and your team's at once.
        </p>
        <Button icon={<Sparkles />} busy={find.isBusy} onClick={find.run}>
          Find me a team
        </Button>
      </Card>
      <BrowseTeams />
    </>
  );
}
