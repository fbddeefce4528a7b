import type { WorkBonus } from '@brushwork/contracts/api/works';
import { useMutation, usePromotion } from '@brushwork/shared/platform';
import { Alert, Button, ConfirmDialog, pointsText } from '@brushwork/shared/ui';
import { Gift } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Panel } from '../home/panel';
import { saveFailure } from '../works/queries';
import styles from './gifts.module.css';
import { GiveDialog } from './give-dialog';
import { decideBonus, useRecipients } from './queries';

/** The last step of finishing a work: keep its bonus, give it away or decline it. */
export function BonusChoice({ bonus }: { bonus: WorkBonus }): ReactElement {
  const points = pointsText(bonus.points, usePromotion(), 'bonus');
  const canGive = useRecipients().data?.length !== 0;
  const [open, setOpen] = useState<'give' | 'decline' | null>(null);
  const close = (): void => setOpen(null);
  const decide = useMutation({
    mutationFn: (keep: boolean) => decideBonus(bonus.id, keep),
    onError: close,
  });

  return (
    <Panel
      title={`You earned ${points}`}
      text={
        canGive
          ? "Put the bonus towards your next painting, or towards someone else's."
          : 'Keep the bonus, and it is added to your total.'
      }
      takesFocus
    >
      {decide.error && <Alert kind="error">{saveFailure(decide.error)}</Alert>}
      <div className={styles.choices}>
        <Button busy={decide.isPending} onClick={() => decide.mutate(true)}>
          Keep the bonus
        </Button>
        {canGive && (
          <Button
            variant="secondary"
            icon={<Gift />}
            disabled={decide.isPending}
            onClick={() => setOpen('give')}
          >
            Give it as a gift
          </Button>
        )}
      </div>
      <Button variant="quiet" disabled={decide.isPending} onClick={() => setOpen('decline')}>
        Decline
      </Button>
      {open === 'give' && <GiveDialog bonus={bonus} onClose={close} />}
      <ConfirmDialog
        open={open === 'decline'}
        title="Decline the bonus?"
        confirmLabel="Decline the bonus"
        busy={decide.isPending}
        onConfirm={() => decide.mutate(false)}
        onClose={close}
      >
        <p>Nobody gets the {points}, and you won't be asked again.</p>
      </ConfirmDialog>
    </Panel>
  );
}
