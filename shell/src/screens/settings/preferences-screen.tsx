import {
  Navigate,
  useBlocker,
  usePageTitle,
  useSession,
  useUser,
} from '@brushwork/shared/platform';
import { formatDay, Page } from '@brushwork/shared/ui';
import { UnsavedChanges } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { AddToCalendar } from '../../accounts/add-to-calendar';
import { DisplaySection } from './display-section';
import { EmailSubscriptions } from './email-subscriptions';
import { OptInsSection, useOptInsForm } from './opt-ins-section';
import { Section } from './section';

export function PreferencesScreen(): ReactElement {
  const user = useUser();
  const { promotion } = useSession();
  const optIns = useOptInsForm(user);
  const blocker = useBlocker(optIns.blocksLeaving);
  usePageTitle('Preferences');

  if (!promotion || !user.promotion_id) return <Navigate to="/settings/profile" replace />;
  return (
    <Page width="medium" title="Preferences">
      <EmailSubscriptions />
      <OptInsSection form={optIns} promotion={promotion} />
      <DisplaySection />
      {!promotion.has_ended && (
        <Section
          title="Your calendar"
          lead={`The program runs from ${formatDay(promotion.starts_on, 'date')} to ${formatDay(promotion.ends_on, 'date')}.`}
        >
          <AddToCalendar promotion={promotion} />
        </Section>
      )}
      <UnsavedChanges when={optIns.isDirty} blocker={blocker} />
    </Page>
  );
}
