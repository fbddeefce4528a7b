import { errorMessage, refreshSession, useQuery } from '@brushwork/shared/platform';
import { ErrorState } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { api } from '../../accounts/api';
import styles from './welcome.module.css';

/** Keeps the count true to the server's clock, and notices a launch date that was moved. */
const RECHECK_MS = 60_000;
/** How often to ask whether the site has opened, once the count is at zero. */
const ASK_EVERY_MS = 2000;

const UNITS = [
  { name: 'day', seconds: 86_400, per: Infinity },
  { name: 'hour', seconds: 3600, per: 24 },
  { name: 'minute', seconds: 60, per: 60 },
  { name: 'second', seconds: 1, per: 60 },
];

/** Counts down to launch. At zero the session gains `Launched`, and welcome takes its place. */
export function Countdown({ promotionId: id }: { promotionId: number }): ReactElement {
  const { data, dataUpdatedAt, error, refetch } = useQuery({
    queryKey: ['shell', 'launch', id],
    queryFn: async ({ signal }) =>
      (await api('GET /api/promotions/{id}/launch', { params: { id }, signal })).data,
    refetchInterval: RECHECK_MS,
  });
  const [time, setTime] = useState(Date.now);
  const elapsed = Math.max(0, time - dataUpdatedAt);
  const left =
    data &&
    Math.max(0, Math.ceil((Date.parse(data.launches_at) - Date.parse(data.now) - elapsed) / 1000));
  const isOver = left === 0;

  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (!isOver) return;
    void refreshSession();
    const timer = setInterval(refreshSession, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isOver]);

  if (error && !data) return <ErrorState message={errorMessage(error)} onRetry={refetch} />;
  return (
    <div role="timer" aria-label="Time until launch" className={styles.countdown}>
      {UNITS.map(({ name, seconds, per }) => {
        const count = left === undefined ? '–' : Math.floor(left / seconds) % per;
        return (
          <p key={name}>
            <strong>{count}</strong> {count === 1 ? name : `${name}s`}
          </p>
        );
      })}
    </div>
  );
}
