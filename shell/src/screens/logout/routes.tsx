import {
  errorMessage,
  Navigate,
  type RouteObject,
  useMutation,
  useSession,
  useWaitingWrites,
} from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { logOutAndDiscard } from '../../offline/log-out';
import { UnsentWarning } from './unsent-warning';

function LogoutScreen(): ReactElement {
  const isSignedIn = useSession().user !== null;
  const waiting = useWaitingWrites();
  const [isSure, setSure] = useState(waiting.length === 0);
  const { mutate, error } = useMutation({ mutationFn: logOutAndDiscard });
  useEffect(() => {
    if (isSignedIn && isSure) mutate();
  }, [isSignedIn, isSure, mutate]);

  if (!isSignedIn) return <Navigate to="/" replace />;
  if (!isSure) return <UnsentWarning writes={waiting} onLogOut={() => setSure(true)} />;
  if (!error) return <LoadingState label="Logging out…" />;
  return (
    <ErrorState title="You are still logged in" message={errorMessage(error)} onRetry={mutate} />
  );
}

export const routes: RouteObject[] = [{ index: true, Component: LogoutScreen }];
