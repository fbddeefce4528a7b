import type { Conversation, ConversationMember } from '@brushwork/contracts/api/messages';
import { MESSAGE_LIMITS } from '@brushwork/contracts/messages';
import { errorMessage, toast, useMutation, useNavigate, useUser } from '@brushwork/shared/platform';
import { Avatar, Button, ConfirmDialog, Dialog, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { LogOut, UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { PersonName } from '../people/person-name';
import { PersonList, Row } from '../people/person-row';
import styles from './messages.module.css';
import { AddPeopleDialog } from './people-dialogs';
import { refreshConversation } from './queries';

interface DetailsProps {
  conversation: Conversation;
  onClose: () => void;
}

function NameForm({ conversation: { id, name } }: { conversation: Conversation }): ReactElement {
  const form = useForm({
    initial: { name: name ?? '' },
    async submit(body) {
      await api('PUT /api/conversations/{id}', { params: { id }, body });
      await refreshConversation(id);
    },
  });
  return (
    <Form form={form}>
      <TextField
        label="Conversation name"
        autoComplete="off"
        maxLength={MESSAGE_LIMITS.nameLength}
        {...form.text('name')}
      />
      <FormActions form={form} label="Rename" />
    </Form>
  );
}

/** Asks before the user leaves, or removes someone else. */
function DepartureDialog({
  conversation,
  member,
  onClose,
}: DetailsProps & { member: ConversationMember }): ReactElement {
  const params = { id: conversation.id };
  const navigate = useNavigate();
  const isSelf = member.user_id === useUser().id;
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const body = { operation: 'remove' as const, members: [member.user_id] };
      const { data } = await (isSelf
        ? api('DELETE /api/conversations/{id}', { params })
        : api('POST /api/conversations/{id}/users', { params, body }));
      if (!data) await navigate('/messages', { replace: true });
      await refreshConversation(conversation.id);
    },
    onSuccess: onClose,
    onError: (error) => toast.error(errorMessage(error)),
  });

  const effect =
    conversation.members.length === 2
      ? 'Nobody else is left, so the conversation will close and its messages will be deleted.'
      : 'They will no longer be able to read this conversation.';
  return (
    <ConfirmDialog
      open
      danger
      title={isSelf ? 'Leave Conversation?' : `Remove ${member.full_name}?`}
      cancelLabel="No"
      confirmLabel="Yes"
      busy={isPending}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <p>{isSelf ? 'Are you sure you want to leave this conversation?' : effect}</p>
    </ConfirmDialog>
  );
}

export function DetailsDialog({ conversation, onClose }: DetailsProps): ReactElement {
  const { conversation_type: type, creator_id, members } = conversation;
  const userId = useUser().id;
  const [isAdding, setIsAdding] = useState(false);
  const [departing, setDeparting] = useState<ConversationMember>();
  const canRemove = type === 'g' && creator_id === userId;

  const footer = (
    <>
      {type !== 't' && (
        <Button
          variant="secondary"
          icon={<LogOut />}
          onClick={() => setDeparting(members.find(({ user_id }) => user_id === userId))}
        >
          Leave
        </Button>
      )}
      <Button variant="secondary" icon={<UserPlus />} onClick={() => setIsAdding(true)}>
        Add people
      </Button>
    </>
  );
  return (
    <>
      <Dialog open size="small" title="Conversation details" footer={footer} onClose={onClose}>
        <div className={styles.details}>
          {type === 't' ? (
            <p>Everyone on your team is here. You can mute it, but not leave it.</p>
          ) : (
            <NameForm conversation={conversation} />
          )}
          <section>
            <h3>Members</h3>
            <PersonList label="Members">
              {members.map((member) => {
                const { user_id, full_name, image } = member;
                const isSelf = user_id === userId;
                return (
                  <Row
                    key={user_id}
                    picture={<Avatar name={full_name} src={image?.url} />}
                    name={
                      isSelf ? (
                        `${full_name} (you)`
                      ) : (
                        <PersonName userId={user_id} name={full_name} />
                      )
                    }
                    detail={type === 'g' && user_id === creator_id && 'Started the group'}
                  >
                    {canRemove && !isSelf && (
                      <Button
                        variant="quiet"
                        aria-label={`Remove ${full_name}`}
                        onClick={() => setDeparting(member)}
                      >
                        Remove
                      </Button>
                    )}
                  </Row>
                );
              })}
            </PersonList>
          </section>
        </div>
      </Dialog>
      {isAdding && (
        <AddPeopleDialog conversation={conversation} onClose={() => setIsAdding(false)} />
      )}
      {departing && (
        <DepartureDialog
          conversation={conversation}
          member={departing}
          onClose={() => setDeparting(undefined)}
        />
      )}
    </>
  );
}
