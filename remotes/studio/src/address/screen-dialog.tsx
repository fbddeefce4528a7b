import { useNavigate, usePageTitle } from '@brushwork/shared/platform';
import { Dialog } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';

/** Returns to the previous screen, or goes home if this is the tab's first. */
export function useLeaveScreen(): () => void {
  const navigate = useNavigate();
  return () => {
    // The router numbers the history entries that it has made, from 0.
    if (window.history.state?.idx > 0) void navigate(-1);
    else void navigate('/home', { replace: true });
  };
}

interface ScreenDialogProps {
  title: string;
  children: ReactNode;
}

/** A full-screen dialog that has an address of its own. */
export function ScreenDialog({ title, children }: ScreenDialogProps): ReactElement {
  usePageTitle(title);
  return (
    <Dialog open size="full" title={title} onClose={useLeaveScreen()}>
      {children}
    </Dialog>
  );
}
