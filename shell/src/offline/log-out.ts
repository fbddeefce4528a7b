import { errorMessage, toast, useNavigate } from '@brushwork/shared/platform';
import { currentSession, logOut } from '../session/session';
import { forgetWrites, waitingWrites } from './outbox';
import { readWrites } from './stored-writes';

/** For a user who has chosen to leave: nothing of theirs stays on the device. */
export function logOutAndDiscard(): Promise<void> {
  const userId = currentSession().user?.id;
  return logOut(() => discardWritesOf(userId));
}

export function discardWritesOf(userId: number | undefined): void {
  forgetWrites(readWrites().filter(({ user_id }) => user_id === userId));
}

/** Logs out at once, or by way of the logout screen's warning when writes are waiting. */
export function useLogOut(): () => void {
  const navigate = useNavigate();
  return () => {
    if (waitingWrites().length > 0) void navigate('/logout');
    else
      logOutAndDiscard().catch((error) => toast.error(errorMessage(error, 'Could not log out.')));
  };
}
