import '@brushwork/shared/ui/theme.css';
import { rememberBootResponses } from '@brushwork/shared/platform/host';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { boot } from './boot';
import { keepConnected } from './connection/keep-connected';
import { carryChoicesIntoAccounts } from './consent/choices';
import { installPlatform } from './install-platform';
import { followAppearance } from './layout/appearance';
import { keepTrail } from './layout/back-button';
import { listenForNotifications } from './notifications/listen';
import { listenForInstallOffer } from './offline/install-offer';
import { sendWhenPossible } from './offline/outbox';
import { isLapsedCopy, keepSavedCopy } from './offline/saved-copy';
import { clearUserCaches } from './offline/user-cache';
import { watchRegistry } from './remotes/watch-registry';
import { prefetchOnIntent } from './routing/prefetch';
import { startRouter } from './routing/router';
import { followTheDay } from './session/new-day';
import { keepSessionCurrent } from './session/session';

function start(): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no root element.');

  installPlatform();
  rememberBootResponses(boot.responses);
  followAppearance();
  carryChoicesIntoAccounts();
  keepSessionCurrent();
  followTheDay();
  listenForNotifications();
  watchRegistry();
  startRouter();
  keepTrail();
  prefetchOnIntent();
  keepConnected();
  sendWhenPossible();
  keepSavedCopy();
  listenForInstallOffer();

  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

if (isLapsedCopy()) void clearUserCaches().then(() => location.reload());
else start();
