import { type MouseEvent, type ReactElement, useRef } from 'react';
import { useNavigation } from 'react-router-dom';
import { ConnectionNotice } from '../connection/connection-notice';
import { ConsentQuestion } from '../consent/consent-question';
import { IdleTimeout } from '../idle/idle-timeout';
import { ImpersonationBanner } from '../impersonation/impersonation-banner';
import { MobileAppOffers } from '../mobile-app/mobile-app';
import { FailureBanner } from '../notices/failure-banner';
import { Refusals } from '../offline/refusals';
import { GuardedOutlet } from '../routing/guarded-outlet';
import { useArrival } from '../routing/use-arrival';
import { Announcer } from './announcer';
import { Footer } from './footer';
import { Banners, Header } from './header';
import styles from './layout.module.css';
import { SettingsTabs } from './settings-tabs';
import { useKeptFocus } from './use-kept-focus';
import { useMenus } from './use-menus';

export function Layout(): ReactElement {
  const main = useRef<HTMLElement>(null);
  const isNavigating = useNavigation().state !== 'idle';
  const hasMainMenu = useMenus().main.length > 0;
  useArrival(main);
  useKeptFocus(main);

  function skipToContent(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <div className={styles.layout} data-main-menu={hasMainMenu}>
      {/* biome-ignore lint/a11y/useValidAnchor: a real link, whose fragment stays out of the history. */}
      <a href="#main" className={styles.skip} onClick={skipToContent}>
        Skip to content
      </a>
      {isNavigating && <div className={styles.progress} />}
      <ImpersonationBanner />
      <Header />
      <main id="main" ref={main} tabIndex={-1} className={styles.main} aria-busy={isNavigating}>
        <MobileAppOffers />
        <Banners />
        <FailureBanner />
        <Refusals />
        <SettingsTabs />
        <GuardedOutlet />
      </main>
      <Footer />
      <ConsentQuestion />
      <ConnectionNotice />
      <Announcer />
      <IdleTimeout />
    </div>
  );
}
