import { Button, ConfirmDialog } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useAction } from '../loading/live';

interface ConfirmedButtonProps {
  label: string;
  /** The dialog's title. */
  question: string;
  /** Completes the button's name where a list has several alike. */
  about?: string;
  danger?: boolean;
  write: () => Promise<unknown>;
  children: ReactNode;
}

export function ConfirmedButton(props: ConfirmedButtonProps): ReactElement {
  const { label, question, about, danger, write, children } = props;
  const [isOpen, setOpen] = useState(false);
  const action = useAction(() => write().finally(() => setOpen(false)));
  return (
    <>
      <Button
        variant={about ? 'quiet' : 'secondary'}
        aria-label={about && `${label}: ${about}`}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      <ConfirmDialog
        open={isOpen}
        title={question}
        confirmLabel={label}
        danger={danger}
        busy={action.isBusy}
        onConfirm={action.run}
        onClose={() => setOpen(false)}
      >
        <p>{children}</p>
      </ConfirmDialog>
    </>
  );
}
