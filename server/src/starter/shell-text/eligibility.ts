import { installContent } from '../install-content';

export function installEligibilityText(): Promise<void> {
  return installContent('eligibility', [
    {
      key: 'identifier',
      title: 'Employee ID',
      summary: 'You can find it on your badge or pay statement, or ask your coordinator.',
    },
  ]);
}
