import { useLocation, useNavigate } from '@brushwork/shared/platform';
import { WELCOME_PATH } from '../../routing/addresses';

/** Leaves one of welcome's dialogs. The query stays, since it may say where to go after sign-in. */
export function useBackToWelcome(): { address: string; go: () => void } {
  const navigate = useNavigate();
  const address = WELCOME_PATH + useLocation().search;
  return { address, go: () => void navigate(address, { replace: true, preventScrollReset: true }) };
}
