import { useSession } from '@brushwork/shared/platform';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';

const RETRY_MS = 10_000;

/** Fetches the idle timer only for a session that times out, and keeps trying until it has it. */
export function IdleTimeout(): ReactElement | null {
  const { user, tags } = useSession();
  const timesOut = tags.includes('TimesOut');
  const [code, setCode] = useState<{ IdleDialog: ComponentType }>();

  useEffect(() => {
    if (!timesOut || code) return;
    const load = (): Promise<unknown> =>
      import(/* webpackChunkName: "idle" */ './idle-dialog').then(setCode, () => undefined);
    void load();
    const timer = setInterval(load, RETRY_MS);
    return () => clearInterval(timer);
  }, [timesOut, code]);

  return timesOut && code ? <code.IdleDialog key={user?.id} /> : null;
}
