import { useMutation } from '@brushwork/shared/platform';
import { useEffect, useRef } from 'react';

/** Makes a write once, as soon as a screen opens, even if React runs its effects twice. */
export function useCallOnArrival<Answer>(call: () => Promise<Answer>): {
  data: Answer | undefined;
  error: Error | null;
  retry: () => void;
} {
  const { mutate, data, error } = useMutation({ mutationFn: call });
  const hasCalled = useRef(false);
  useEffect(() => {
    if (!hasCalled.current) mutate();
    hasCalled.current = true;
  }, [mutate]);
  return { data, error, retry: () => mutate() };
}
