import type { Conversation } from '@brushwork/contracts/api/messages';
import type { Person } from '@brushwork/contracts/api/users';
import { MESSAGE_LIMITS } from '@brushwork/contracts/messages';
import { errorMessage, useMutation, useNavigate } from '@brushwork/shared/platform';
import { Alert, Button, Dialog } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { InvitationOffer } from '../friends/request-dialog';
import { PeoplePicker } from '../people/people-picker';
import styles from './messages.module.css';
import { refreshConversation } from './queries';
import { pathTo } from './wording';

interface ChoosePeopleProps {
  title: string;
  lead?: string;
  action: string;
  /** The ids of those who are in the conversation already. */
  present?: number[];
  onChoose: (ids: number[]) => unknown;
  onClose: () => void;
}

function ChoosePeople({
  title,
  lead,
  action,
  present,
  onChoose,
  onClose,
}: ChoosePeopleProps): ReactElement {
  const [chosen, setChosen] = useState<Person[]>([]);
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => onChoose(chosen.map(({ id }) => id)),
    onSuccess: onClose,
  });
  const footer = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button disabled={chosen.length === 0} busy={isPending} onClick={() => mutate()}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog open size="small" title={title} footer={footer} onClose={onClose}>
      <div className={styles.details}>
        {lead && <p>{lead}</p>}
        {error && <Alert kind="error">{errorMessage(error)}</Alert>}
        <PeoplePicker
          label="Find people by name or email"
          chosen={chosen}
          onChange={setChosen}
          except={present}
          max={Math.max(0, MESSAGE_LIMITS.groupMembers - (present?.length ?? 1))}
          invitation={(address) => <InvitationOffer address={address} />}
        />
      </div>
    </Dialog>
  );
}

export function NewMessageDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  return (
    <ChoosePeople
      title="New message"
      action="Next"
      onChoose={(ids) => navigate(`/messages?recipient=${ids.join()}`)}
      onClose={onClose}
    />
  );
}

export function AddPeopleDialog({
  conversation,
  onClose,
}: {
  conversation: Conversation;
  onClose: () => void;
}): ReactElement {
  const { id, conversation_type, members } = conversation;
  const navigate = useNavigate();

  async function add(ids: number[]): Promise<void> {
    const { data } = await api('POST /api/conversations/{id}/users', {
      params: { id },
      body: { operation: 'add', members: ids },
    });
    await refreshConversation(id);
    if (data && data.id !== id) await navigate(pathTo(data.id));
  }

  return (
    <ChoosePeople
      title="Add people"
      lead={
        conversation_type === 'g'
          ? "They will be able to read the group's earlier messages."
          : 'This starts a new group. The messages here stay as they are.'
      }
      action="Add"
      present={members.map(({ user_id }) => user_id)}
      onChoose={add}
      onClose={onClose}
    />
  );
}
