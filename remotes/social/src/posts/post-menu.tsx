import { errorMessage, useMutation } from '@brushwork/shared/platform';
import { Alert, Button, ConfirmDialog, Dialog, IconButton } from '@brushwork/shared/ui';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PostAction } from './post-actions';
import styles from './posts.module.css';

interface PostMenuProps {
  title: string;
  actions: readonly PostAction[];
}

export function PostMenu({ title, actions }: PostMenuProps): ReactNode {
  const [open, setOpen] = useState<'menu' | PostAction | null>(null);
  const doing = useMutation({
    mutationFn: async (action: PostAction) => action.run(),
    onSuccess: () => setOpen(null),
  });
  if (actions.length === 0 && !open) return null;

  function show(next: typeof open): void {
    doing.reset();
    setOpen(next);
  }

  function choose(action: PostAction): void {
    if (action.question) {
      show(action);
    } else if (action.isImmediate) {
      show(null);
      action.run();
    } else {
      doing.mutate(action);
    }
  }

  const failure = doing.error && <Alert kind="error">{errorMessage(doing.error)}</Alert>;

  return (
    <>
      <IconButton
        label={title}
        icon={<Ellipsis />}
        aria-haspopup="dialog"
        onClick={() => show('menu')}
      />
      <Dialog open={open === 'menu'} size="small" title={title} onClose={() => show(null)}>
        <div className={styles.menu}>
          {actions.map((action) => (
            <Button
              key={action.label}
              variant="quiet"
              icon={<action.Icon />}
              data-danger={action.isDanger}
              busy={doing.isPending && doing.variables.label === action.label}
              onClick={() => choose(action)}
            >
              {action.label}
            </Button>
          ))}
          {failure}
        </div>
      </Dialog>
      {open && open !== 'menu' && (
        <ConfirmDialog
          open
          title={open.label}
          confirmLabel={open.label}
          danger={open.isDanger}
          busy={doing.isPending}
          onConfirm={() => doing.mutate(open)}
          onClose={() => show(null)}
        >
          <p>{open.question}</p>
          {failure}
        </ConfirmDialog>
      )}
    </>
  );
}
