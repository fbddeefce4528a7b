import { LoadingState } from '@brushwork/shared/ui';
import { Fragment, type ReactElement, useEffect } from 'react';
import { useLocation, useNavigate, useOutlet } from 'react-router-dom';
import { Notice } from '../notices/notice';
import { endingShown, selectUserId, selectVisitor } from '../session/session-slice';
import { store, useShellState } from '../state/store';
import { addressOf } from './addresses';
import { noteScreenShown } from './first-screen';
import { decide } from './guards';
import { site } from './site';
import { useRedirectTarget } from './use-redirect-target';

/** Applies the guards to the page that is open, so that it closes when the session changes. */
export function GuardedOutlet(): ReactElement {
  const outlet = useOutlet();
  const navigate = useNavigate();
  const visitor = useShellState(selectVisitor);
  const userId = useShellState(selectUserId);
  const address = addressOf(useLocation());
  const decision = decide(address, visitor, site);
  const target = useRedirectTarget(address, visitor, decision);

  useEffect(() => {
    if (target) void navigate(target, { replace: true });
    else if (visitor.ending) store.dispatch(endingShown());
  }, [target, visitor.ending, navigate]);

  const isLoading = decision.kind !== 'notice' && (target !== undefined || !outlet);
  useEffect(() => {
    if (!isLoading) noteScreenShown();
  }, [isLoading]);

  if (decision.kind === 'notice') return <Notice name={decision.notice} />;
  if (isLoading) return <LoadingState />;
  // The key drops what one user had typed or opened before the next one sees the screen.
  return <Fragment key={userId}>{outlet}</Fragment>;
}
