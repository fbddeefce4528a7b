import type { Invitation, Team, TeamInvite } from '@brushwork/contracts/api/teams';
import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { useQuery } from '@brushwork/shared/platform';
import { Button, Dialog, TextArea, TextField, useSettled } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { live, useAction } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { PersonRow } from '../team/person-row';
import styles from '../team/team.module.css';

const MIN_SEARCH_LENGTH = 3;

interface InviteDialogProps {
  team: Team;
  invites: readonly TeamInvite[];
  onClose: () => void;
}

interface InviteButtonProps extends Pick<InviteDialogProps, 'team' | 'invites'> {
  name: string;
  body: Invitation;
}

function InviteButton({ team, invites, name, body }: InviteButtonProps): ReactElement {
  const send = useAction(
    () => api('POST /api/teams/{team_id}/invites', { params: { team_id: team.id }, body }),
    'Invite successfully sent!',
  );
  const isInvited = invites.some(
    ({ invite_type, user_id, email }) =>
      invite_type === 'I' && (user_id === body.user_id || email === body.email),
  );
  if (isInvited) return <span className={styles.chip}>Invited</span>;
  return (
    <Button variant="secondary" aria-label={`Invite ${name}`} busy={send.isBusy} onClick={send.run}>
      Invite
    </Button>
  );
}

function Results({
  query,
  message,
  ...to
}: Omit<InviteDialogProps, 'onClose'> & { query: string; message: string }): ReactElement {
  const found = useQuery({
    ...live('people', query),
    queryFn: ({ signal }) =>
      api('GET /api/users/search', { query: { query, for: 'team' }, signal }),
  });
  if (!found.data) return <Waiting query={found} name="People" />;
  const { data: people, meta } = found.data;
  const email = query.toLowerCase();

  return (
    <>
      <ul className={styles.rows} aria-label="People found">
        {people.map((person) => (
          <PersonRow key={person.id} who={person} note={person.unavailable ?? person.location}>
            {!person.unavailable && (
              <InviteButton
                {...to}
                name={person.profile.full_name}
                body={{ user_id: person.id, message }}
              />
            )}
          </PersonRow>
        ))}
        {meta.allowDirectEmailInvite && (
          <PersonRow who={email} note="Not registered yet. They get an email.">
            <InviteButton {...to} name={email} body={{ email, message }} />
          </PersonRow>
        )}
      </ul>
      <p className={styles.note} role="status">
        {people.length === 0 &&
          !meta.allowDirectEmailInvite &&
          'Nobody matches. Try their whole email address.'}
        {meta.links.next && 'More people match. Type more of the name to find them.'}
      </p>
    </>
  );
}

export function InviteDialog({ onClose, ...to }: InviteDialogProps): ReactElement {
  const [typed, setTyped] = useState('');
  const [message, setMessage] = useState('');
  const query = useSettled(typed.trim());
  return (
    <Dialog
      open
      title="Invite people"
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      <div className={styles.stack}>
        <TextArea
          label="Message (optional)"
          rows={2}
          value={message}
          maxLength={TEAM_LIMITS.messageLength}
          onChange={({ target }) => setMessage(target.value)}
        />
        <TextField
          type="search"
          label="Name or email address"
          hint={`Type at least ${MIN_SEARCH_LENGTH} characters.`}
          autoComplete="off"
          autoCapitalize="none"
          data-autofocus
          value={typed}
          maxLength={TEAM_LIMITS.searchLength}
          onChange={({ target }) => setTyped(target.value)}
        />
        {query.length >= MIN_SEARCH_LENGTH && <Results {...to} query={query} message={message} />}
      </div>
    </Dialog>
  );
}
