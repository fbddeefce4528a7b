import { type ReactElement, Suspense, useEffect, useState } from 'react';
import { lazyExtra } from '../layout/lazy-extra';
import { useShellState } from '../state/store';

const DELAY_MS = 2000;

const Banner = lazyExtra<object>(
  async () => (await import(/* webpackChunkName: "consent" */ './consent-banner')).ConsentBanner,
);

export function ConsentQuestion(): ReactElement {
  const isUnanswered = useShellState((state) => state.browser.consent === null);
  const [isTime, setIsTime] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setIsTime(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  return <Suspense>{isTime && isUnanswered && <Banner />}</Suspense>;
}
