import { useTags } from '@brushwork/shared/platform';
import { type ReactElement, Suspense, useState } from 'react';
import { lazyExtra } from '../layout/lazy-extra';

const AppOffers = lazyExtra<object>(
  async () => (await import(/* webpackChunkName: "app-offers" */ './app-offers')).AppOffers,
);
const AppOverlay = lazyExtra(
  async () => (await import(/* webpackChunkName: "app-offers" */ './app-overlay')).AppOverlay,
);

/** The prompt and the first overlay. Their code loads only where store links are set. */
export function MobileAppOffers(): ReactElement {
  return <Suspense>{useTags().includes('MobileApp') && <AppOffers />}</Suspense>;
}

export function MobileAppButton(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        Mobile App
      </button>
      <Suspense>{isOpen && <AppOverlay onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
