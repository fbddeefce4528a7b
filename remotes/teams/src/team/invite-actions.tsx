import type { InviteChange, TeamInvite } from '@brushwork/contracts/api/teams';
import { usePromotion, useUser } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { api } from '../api';
import { type Action, useAction } from '../loading/live';

interface InviteProps {
  invite: TeamInvite;
  /** The other side, so that each row's buttons have names of their own. */
  name: string;
}

function useChange({ id, team_id }: TeamInvite, body: InviteChange, success?: string): Action {
  const params = { team_id, id };
  return useAction(() => api('PUT /api/teams/{team_id}/invites/{id}', { params, body }), success);
}

/** For the one who was asked. */
export function AnswerButtons({ invite, name }: InviteProps): ReactElement {
  const joiner = invite.invite_type === 'I' ? 'You have' : `${name} has`;
  const accept = useChange(invite, { status: 'A' }, `${joiner} joined ${invite.team.name}.`);
  const decline = useChange(invite, { status: 'D' });
  return (
    <>
      <Button aria-label={`Accept ${name}`} busy={accept.isBusy} onClick={accept.run}>
        Accept
      </Button>
      <Button
        variant="secondary"
        aria-label={`Decline ${name}`}
        busy={decline.isBusy}
        onClick={decline.run}
      >
        Decline
      </Button>
    </>
  );
}

/** For the one who asked. */
export function SenderButtons({ invite, name }: InviteProps): ReactElement {
  const params = { team_id: invite.team_id, id: invite.id };
  const resend = useChange(invite, { resend: true }, 'Resent.');
  const withdraw = useAction(() => api('DELETE /api/teams/{team_id}/invites/{id}', { params }));
  return (
    <>
      <Button
        variant="quiet"
        aria-label={`Withdraw from ${name}`}
        busy={withdraw.isBusy}
        onClick={withdraw.run}
      >
        Withdraw
      </Button>
      <Button
        variant="secondary"
        aria-label={`Resend to ${name}`}
        busy={resend.isBusy}
        onClick={resend.run}
      >
        Resend
      </Button>
    </>
  );
}

/** "Pending · Resent Jan 4, 9:30 AM". */
export function SentAt({ invite }: { invite: TeamInvite }): string {
  const promotion = usePromotion();
  const time = new Date(invite.updated_at).toLocaleString('en-US', {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZone: useUser().profile.time_zone ?? promotion.time_zone,
  });
  return `Pending · ${invite.resent ? 'Resent' : 'Sent'} ${time}`;
}
