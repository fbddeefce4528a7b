import type { Team } from '@brushwork/contracts/api/teams';
import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { toast, useUser } from '@brushwork/shared/platform';
import { Button, Dialog, TextArea } from '@brushwork/shared/ui';
import { Form, FormFailure, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useId, useState } from 'react';
import { api } from '../api';
import { refreshTeams, useAction } from '../loading/live';
import styles from '../team/team.module.css';
import { useOwnInvites } from './queries';

async function ask(user_id: number, team: Team, message = ''): Promise<void> {
  const { data } = await api('POST /api/users/{user_id}/team_invites', {
    params: { user_id },
    body: { team_id: team.id, message },
  });
  toast.success(
    data.status === 'A' ? `You have joined ${team.name}.` : 'Request successfully sent!',
  );
}

function AskDialog({ team, onClose }: { team: Team; onClose: () => void }): ReactElement {
  const user = useUser();
  const formId = useId();
  const form = useForm({
    initial: { message: '' },
    async submit({ message }) {
      await ask(user.id, team, message);
      await refreshTeams();
      onClose();
    },
    failureMessage: 'Could not send your request.',
  });
  const footer = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} busy={form.status === 'saving'}>
        Send request
      </Button>
    </>
  );
  return (
    <Dialog open size="small" title={`Ask to join ${team.name}`} footer={footer} onClose={onClose}>
      <Form id={formId} form={form}>
        <TextArea
          label={`Message to ${team.leader?.profile.first_name ?? 'the leader'} (optional)`}
          rows={3}
          maxLength={TEAM_LIMITS.messageLength}
          data-autofocus
          {...form.text('message')}
        />
        <FormFailure form={form} />
      </Form>
    </Dialog>
  );
}

/** The way into a team, for someone who has none. */
export function AskButton({ team }: { team: Team }): ReactElement {
  const user = useUser();
  const [isAsking, setAsking] = useState(false);
  const open = useOwnInvites().data?.find(({ team_id }) => team_id === team.id);
  const join = useAction(() => ask(user.id, team));

  if (team.is_full) return <span className={styles.chip}>Full</span>;
  if (team.accepts_anyone || open?.invite_type === 'I') {
    return (
      <Button
        variant="secondary"
        aria-label={`Join ${team.name}`}
        busy={join.isBusy}
        onClick={join.run}
      >
        Join
      </Button>
    );
  }
  if (open) return <span className={styles.chip}>Requested</span>;
  return (
    <>
      <Button
        variant="secondary"
        aria-label={`Ask to join ${team.name}`}
        onClick={() => setAsking(true)}
      >
        Ask to join
      </Button>
      {isAsking && <AskDialog team={team} onClose={() => setAsking(false)} />}
    </>
  );
}
