import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import { createApi, toast } from '@brushwork/shared/platform';
import { Button, Dialog } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useLogOut } from '../offline/log-out';
import { expireSession, logOut } from '../session/session';
import { type IdleClock, startIdleClock } from './idle-clock';

const api = createApi<SessionRoutes>();

/** Waiting writes stay. If the server fails, the page is cleared all the same, and the server ends the session itself. */
function leave(): void {
  logOut().catch(expireSession);
}

export function IdleDialog(): ReactElement {
  const [seconds, setSeconds] = useState<number>();
  const chooseLogOut = useLogOut();
  const clock = useRef<IdleClock>(undefined);

  useEffect(() => {
    clock.current = startIdleClock({
      onCountdown: setSeconds,
      // A report that is lost is made good by the next one.
      onActivity: () => api('POST /api/session/keepalive').catch(() => undefined),
      onTimeout() {
        leave();
        toast.info('You were logged out because you were away.');
      },
    });
    return clock.current.stop;
  }, []);

  const stay = (): void => clock.current?.stay();
  function handleLogOut(): void {
    stay();
    chooseLogOut();
  }
  const footer = (
    <>
      <Button variant="secondary" onClick={handleLogOut}>
        Log Out
      </Button>
      <Button data-autofocus onClick={stay}>
        Stay Logged In
      </Button>
    </>
  );
  return (
    <Dialog
      open={seconds !== undefined}
      size="small"
      title="Are you still there?"
      footer={footer}
      onClose={stay}
    >
      <p>
        To keep your account safe, you will be logged out in{' '}
        <strong role="timer">
          {seconds} {seconds === 1 ? 'second' : 'seconds'}
        </strong>
        .
      </p>
    </Dialog>
  );
}
