import {
  Navigate,
  type RouteObject,
  useSearchParams,
  useSession,
} from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { ConfirmScreen } from './confirm-screen';
import { WaitingScreen } from './waiting-screen';

function VerifyScreen(): ReactElement {
  const token = useSearchParams()[0].get('token');
  const { waiting_email } = useSession();
  if (token !== null) return <ConfirmScreen key={token} token={token} />;
  return waiting_email ? <WaitingScreen email={waiting_email} /> : <Navigate to="/" replace />;
}

export const routes: RouteObject[] = [{ index: true, Component: VerifyScreen }];
