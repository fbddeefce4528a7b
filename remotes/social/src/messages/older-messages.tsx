import { errorMessage, useMutation } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { loadOlder } from './queries';
import styles from './thread.module.css';

/** Loads one more page when it scrolls into view. Give it a new key for each page. */
export function OlderMessages({ id }: { id: number }): ReactElement {
  const top = useRef<HTMLDivElement>(null);
  const { mutate, isIdle, isPending, error } = useMutation({ mutationFn: () => loadOlder(id) });

  useEffect(() => {
    if (!top.current || !isIdle) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) mutate();
    });
    observer.observe(top.current);
    return () => observer.disconnect();
  }, [isIdle, mutate]);

  return (
    <div ref={top} className={styles.older}>
      {error && <p role="alert">{errorMessage(error)}</p>}
      <Button variant="quiet" busy={isPending} onClick={() => mutate()}>
        {error ? 'Retry' : 'Load older messages'}
      </Button>
    </div>
  );
}
