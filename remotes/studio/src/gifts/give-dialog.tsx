import type { Person } from '@brushwork/contracts/api/users';
import type { WorkBonus } from '@brushwork/contracts/api/works';
import { matcherFor } from '@brushwork/contracts/text-search';
import { errorMessage, toast, useMutation, usePromotion } from '@brushwork/shared/platform';
import {
  Alert,
  Avatar,
  Button,
  Checkbox,
  ChoiceGroup,
  Dialog,
  pointsText,
  TextField,
} from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import styles from './gifts.module.css';
import { offerBonus, useRecipients } from './queries';

/** A longer list gets a search box. */
const SHORT_LIST = 8;

interface GiveDialogProps {
  bonus: WorkBonus;
  onClose: () => void;
}

export function GiveDialog({ bonus, onClose }: GiveDialogProps): ReactElement {
  const promotion = usePromotion();
  const recipients = useRecipients();
  const [chosenId, setChosenId] = useState<number>();
  const [anonymous, setAnonymous] = useState(false);
  const [search, setSearch] = useState('');
  const [hasTried, setHasTried] = useState(false);
  const give = useMutation({
    mutationFn: ({ id }: Person) => offerBonus(id, { parent_work_bonus: bonus.id, anonymous }),
    onSuccess: (_, { profile }) =>
      toast.success(`Your gift is on its way to ${profile.full_name}.`),
    onError: () => void recipients.refetch(),
  });

  const people = recipients.data ?? [];
  const chosen = people.find(({ id }) => id === chosenId);
  const matches = matcherFor(search);
  const shown = people.filter((one) => one === chosen || matches([one.profile.full_name]));

  function send(): void {
    setHasTried(true);
    if (chosen) give.mutate(chosen);
  }

  const footer = (
    <div className={styles.sending}>
      {hasTried && !chosen && !give.error && <Alert kind="error">Choose who it is for.</Alert>}
      {give.error && <Alert kind="error">{errorMessage(give.error)}</Alert>}
      {promotion.flags.anonymous_gift_enabled && (
        <Checkbox
          label="Give anonymously"
          checked={anonymous}
          onChange={(event) => setAnonymous(event.target.checked)}
        />
      )}
      <Button busy={give.isPending} onClick={send}>
        Send the gift
      </Button>
    </div>
  );

  return (
    <Dialog
      open
      size="small"
      title={`Give ${pointsText(bonus.points, promotion, 'bonus')}`}
      onClose={onClose}
      footer={footer}
    >
      <div className={styles.form}>
        {!recipients.data && <QueryFallback what="Recipients" queries={[recipients]} />}
        {people.length > SHORT_LIST && (
          <TextField
            label="Search"
            type="search"
            autoComplete="off"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        {shown.length > 0 && (
          <ChoiceGroup
            label="Who is it for?"
            hint="They can accept or decline. Either way, it doesn't come back to you."
            value={chosenId}
            onChange={setChosenId}
            options={shown.map(({ id, profile }) => ({
              value: id,
              label: (
                <span className={styles.person}>
                  <Avatar name={profile.full_name} src={profile.image?.url} size={28} />
                  {profile.full_name}
                </span>
              ),
            }))}
          />
        )}
        {recipients.data && shown.length === 0 && (
          <p role="status">{search ? 'No names match.' : 'There is nobody to give it to now.'}</p>
        )}
      </div>
    </Dialog>
  );
}
