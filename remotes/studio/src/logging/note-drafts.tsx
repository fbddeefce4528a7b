import { getSession, useBlocker } from '@brushwork/shared/platform';
import { ConfirmDialog, formatDay } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';

/** Typed text that is not saved yet. It is kept apart from the entries, which refetches replace. */
export interface NoteDrafts {
  byDay: Readonly<Record<string, string>>;
  type: (day: string, text: string) => void;
  /** Drops a day's draft if it is the saved text, and keeps it if more was typed meanwhile. */
  settle: (day: string, saved: string) => void;
}

export function useNoteDrafts(): NoteDrafts {
  const [byDay, setByDay] = useState<Record<string, string>>({});
  return {
    byDay,
    type: (day, text) => setByDay((before) => ({ ...before, [day]: text })),
    settle: (day, saved) =>
      setByDay((before) => {
        const { [day]: draft, ...others } = before;
        return draft === saved ? others : before;
      }),
  };
}

/** Asks before anybody leaves Logging, or the page, with a note unsaved. */
export function UnsavedNotesGuard({ drafts }: { drafts: NoteDrafts }): ReactElement {
  const days = Object.keys(drafts.byDay).sort();
  const hasDrafts = days.length > 0;
  const blocker = useBlocker(
    ({ nextLocation }) =>
      hasDrafts && getSession().user !== null && !nextLocation.pathname.startsWith('/activities'),
  );

  useEffect(() => {
    if (!hasDrafts) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasDrafts]);

  return (
    <ConfirmDialog
      open={blocker.state === 'blocked'}
      title="Leave without saving?"
      cancelLabel="Stay"
      confirmLabel="Leave"
      danger
      onClose={() => blocker.reset?.()}
      onConfirm={() => blocker.proceed?.()}
    >
      Your note for {days.map((day) => formatDay(day)).join(' and ')} has not been saved.
    </ConfirmDialog>
  );
}
