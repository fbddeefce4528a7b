import { errorMessage, toast } from '@brushwork/shared/platform';
import { Button, type ButtonVariant, ConfirmDialog } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { refreshAdminData } from './refresh';

interface Outcomes {
  /** A toast for when it has worked. */
  success?: string;
  /** The toast for a failure that the server does not explain. */
  failure?: string;
}

export interface Action<Input extends unknown[]> {
  isBusy: boolean;
  run: (...input: Input) => Promise<void>;
}

/** A write that has no form. It refreshes the screen either way, and reports by toast. */
export function useAction<Input extends unknown[]>(
  write: (...input: Input) => Promise<unknown>,
  { success, failure }: Outcomes = {},
): Action<Input> {
  const [isBusy, setBusy] = useState(false);
  async function run(...input: Input): Promise<void> {
    setBusy(true);
    try {
      await write(...input);
      if (success) toast.success(success);
    } catch (error) {
      toast.error(errorMessage(error, failure));
    }
    await refreshAdminData();
    setBusy(false);
  }
  return { isBusy, run };
}

interface ActionButtonProps extends Outcomes {
  label: string;
  /** Completes the button's name where a list has several alike. */
  about?: string;
  variant?: ButtonVariant;
  icon?: ReactNode;
  disabled?: boolean;
  write: () => Promise<unknown>;
  /** Asks first. */
  confirm?: { title: string; text: ReactNode; danger?: boolean };
}

export function ActionButton(props: ActionButtonProps): ReactElement {
  const { label, about, variant = about ? 'quiet' : 'secondary', confirm } = props;
  const [isAsking, setAsking] = useState(false);
  const action = useAction(() => props.write().finally(() => setAsking(false)), props);
  return (
    <>
      <Button
        variant={variant}
        icon={props.icon}
        disabled={props.disabled}
        aria-label={about && `${label}: ${about}`}
        busy={action.isBusy && !isAsking}
        onClick={() => (confirm ? setAsking(true) : action.run())}
      >
        {label}
      </Button>
      {confirm && (
        <ConfirmDialog
          open={isAsking}
          title={confirm.title}
          confirmLabel={label}
          danger={confirm.danger}
          busy={action.isBusy}
          onConfirm={() => action.run()}
          onClose={() => setAsking(false)}
        >
          <p>{confirm.text}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
