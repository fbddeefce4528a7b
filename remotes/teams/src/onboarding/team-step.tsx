import type { SlotProps } from '@brushwork/contracts/slots';
import { usePromotion, useUser } from '@brushwork/shared/platform';
import { Alert, Button, Tabs, tabClass } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { CreateTeam } from '../details/create-team';
import { JoinTeam } from '../join/join-team';
import { useOwnInvites } from '../join/queries';
import { useLiveUpdates } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { Recruiting } from '../roster/recruiting';
import { useTeam } from '../team/queries';
import styles from '../team/team.module.css';
import { TeamHeading, TeamStatus } from '../team/team-heading';

type StepProps = SlotProps['onboarding.team'];

const VIEWS = ['Join Team', 'Create Team'] as const;
type ViewName = (typeof VIEWS)[number];

function Choosing({ onDone }: StepProps): ReactElement {
  const [shown, setShown] = useState<ViewName>('Join Team');
  const hasAsked = useOwnInvites().data?.some(({ invite_type }) => invite_type === 'R');
  // The request was made further down the page, from where the way on cannot be seen.
  const onward = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!hasAsked) return;
    const frame = requestAnimationFrame(() => onward.current?.focus());
    return () => cancelAnimationFrame(frame);
  }, [hasAsked]);
  return (
    <>
      {hasAsked && (
        <>
          <Alert kind="success">
            Your request is with the team's leader. You can go on meanwhile.
          </Alert>
          <Button ref={onward} onClick={() => onDone()}>
            Continue
          </Button>
        </>
      )}
      <Tabs label="Join or create a team">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            className={tabClass}
            aria-current={name === shown || undefined}
            onClick={() => setShown(name)}
          >
            {name}
          </button>
        ))}
      </Tabs>
      {shown === 'Join Team' ? (
        <JoinTeam onCreate={() => setShown('Create Team')} />
      ) : (
        <CreateTeam />
      )}
    </>
  );
}

function Joined({ teamId, onDone }: StepProps & { teamId: number }): ReactElement {
  const ownId = useUser().id;
  const query = useTeam(teamId);
  const team = query.data;
  return (
    <>
      {team ? (
        <>
          <TeamHeading team={team} />
          <TeamStatus team={team} />
          {team.leader?.id === ownId && <Recruiting team={team} />}
        </>
      ) : (
        <Waiting query={query} name="Team" />
      )}
      <Button onClick={() => onDone()}>Continue</Button>
    </>
  );
}

export function Fill(props: StepProps): ReactNode {
  useLiveUpdates();
  const { team_id } = useUser();
  if (!usePromotion().current_competition) return null;
  return (
    <div className={styles.stack}>
      {team_id ? <Joined teamId={team_id} {...props} /> : <Choosing {...props} />}
    </div>
  );
}
