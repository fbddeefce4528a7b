import type { MobileAppRoutes } from '@brushwork/contracts/api/mobile-app';
import { createApi, errorMessage, useQuery } from '@brushwork/shared/platform';
import { buttonClass, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './mobile-app.module.css';

const api = createApi<MobileAppRoutes>();

export function StoreLinks(): ReactElement {
  const { data, error, isPending, refetch } = useQuery({
    queryKey: ['shell', 'store-links'],
    queryFn: async ({ signal }) => (await api('GET /api/app-redirect', { signal })).data,
  });
  if (isPending) return <LoadingState />;
  if (!data) return <ErrorState message={errorMessage(error)} onRetry={refetch} />;

  const stores = { 'App Store': data.ios_app_link, 'Google Play': data.android_app_link };
  return (
    <div className={styles.stores}>
      {Object.entries(stores).map(
        ([name, link]) =>
          link && (
            <a key={name} href={link} target="_blank" rel="noreferrer" className={buttonClass()}>
              <Download /> {name}
            </a>
          ),
      )}
    </div>
  );
}
