import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { Card, Checkbox } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { giveConsent } from '../../consent/choices';
import { ContentPage } from '../../content/content-page';
import { useShellState } from '../../state/store';

function PrivacyScreen(): ReactElement {
  const isAccepted = useShellState((state) => state.browser.consent === 'accept');
  return (
    <ContentPage category="privacy" title="Privacy">
      <Card>
        <Checkbox
          label="Remember my display choices in this browser between visits"
          checked={isAccepted}
          onChange={({ target }) => giveConsent(target.checked ? 'accept' : 'decline')}
        />
      </Card>
    </ContentPage>
  );
}

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="terms" replace /> },
  { path: 'privacy', Component: PrivacyScreen },
  { path: 'terms', element: <ContentPage category="terms" title="Terms of Use" /> },
];
