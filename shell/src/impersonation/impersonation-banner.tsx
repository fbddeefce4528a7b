import type { ImpersonationRoutes } from '@brushwork/contracts/api/impersonation';
import {
  createApi,
  errorMessage,
  toast,
  useMutation,
  useSession,
} from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import styles from './impersonation-banner.module.css';

const api = createApi<ImpersonationRoutes>();

async function stop(): Promise<void> {
  location.replace((await api('DELETE /api/impersonation')).data.url);
}

export function ImpersonationBanner(): ReactElement | null {
  const { user, tags } = useSession();
  const { mutate, isPending } = useMutation({
    mutationFn: stop,
    onError: (error) => toast.error(errorMessage(error)),
  });
  if (!user || !tags.includes('Impersonated')) return null;
  return (
    <section className={styles.banner} aria-label="Impersonation">
      <p>
        <strong>You are impersonating {user.profile.full_name}.</strong> What you change is
        recorded, and what is private stays hidden.
      </p>
      <button type="button" disabled={isPending} onClick={() => mutate()}>
        Stop impersonating
      </button>
    </section>
  );
}
