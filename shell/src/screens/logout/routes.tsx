import {
  errorMessage,
  Navigate,
  type RouteObject,
  useMutation,
  useSession,
} from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { logOut } from '../../session/session';

function LogoutScreen(): ReactElement {
  const isSignedIn = useSession().user !== null;
  const { mutate, error } = useMutation({ mutationFn: logOut });
  useEffect(() => {
    if (isSignedIn) mutate();
  }, [isSignedIn, mutate]);

  if (!isSignedIn) return <Navigate to="/" replace />;
  if (!error) return <LoadingState label="Logging out…" />;
  return (
    <ErrorState title="You are still logged in" message={errorMessage(error)} onRetry={mutate} />
  );
}

export const routes: RouteObject[] = [{ index: true, Component: LogoutScreen }];
