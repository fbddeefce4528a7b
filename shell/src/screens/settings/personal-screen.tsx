import { useBlocker, usePageTitle, useTags, useUser } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import { UnsavedChanges } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { DetailsSection, useDetailsForm } from './details-section';
import { PasswordSection, usePasswordForm } from './password-section';
import { PhotoSection } from './photo-section';

export function PersonalScreen(): ReactElement {
  const user = useUser();
  const tags = useTags();
  const hasPassword = !tags.includes('PasswordHidden') && !tags.includes('Impersonated');
  const details = useDetailsForm(user);
  const password = usePasswordForm(user);
  const blocker = useBlocker((move) => details.blocksLeaving(move) || password.blocksLeaving(move));
  usePageTitle('Personal Settings');

  return (
    <Page width="medium" title="Personal Settings">
      <PhotoSection user={user} />
      <DetailsSection user={user} form={details} />
      {hasPassword && <PasswordSection form={password} />}
      <UnsavedChanges when={details.isDirty || password.isDirty} blocker={blocker} />
    </Page>
  );
}
