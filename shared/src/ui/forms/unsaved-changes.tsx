import { type ReactElement, useEffect } from 'react';
import { ConfirmDialog } from '../dialog/confirm-dialog';

export interface UnsavedChangesProps {
  /** While true, the browser also asks before the tab is closed or reloaded. */
  when: boolean;
  /** What the platform's `useBlocker` returns. A page can have only one. */
  blocker: { state: string; proceed?: () => void; reset?: () => void };
}

/** `<UnsavedChanges when={form.isDirty} blocker={useBlocker(form.blocksLeaving)} />` */
export function UnsavedChanges({ when, blocker }: UnsavedChangesProps): ReactElement {
  useEffect(() => {
    if (!when) return;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, [when]);

  return (
    <ConfirmDialog
      open={blocker.state === 'blocked'}
      title="You have unsaved changes"
      cancelLabel="Stay"
      confirmLabel="Leave"
      danger
      onClose={() => blocker.reset?.()}
      onConfirm={() => blocker.proceed?.()}
    >
      <p>If you leave this page now, they will be lost.</p>
    </ConfirmDialog>
  );
}
