import type { SecondFactorOffer } from '@brushwork/contracts/api/second-factor';
import { errorMessage, toast, usePageTitle, useQuery } from '@brushwork/shared/platform';
import { ErrorState, LoadingState, Page } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import styles from '../../accounts/accounts.module.css';
import { Section } from '../settings/section';
import { api } from './api';
import { PasswordButton } from './password-button';
import { RecoveryCodes } from './recovery-codes';
import { ScanStep } from './scan-step';

function CurrentStep(): ReactElement {
  const [offer, setOffer] = useState<SecondFactorOffer>();
  const [codes, setCodes] = useState<string[]>();
  const { data, error, refetch } = useQuery({
    queryKey: ['shell', 'second-factor'],
    queryFn: async ({ signal }) => (await api('GET /api/second_factor', { signal })).data,
  });

  async function showCodes(answer: { data: { recovery_codes: string[] } }): Promise<void> {
    setCodes(answer.data.recovery_codes);
    setOffer(undefined);
    await refetch();
  }

  async function turnOff(body: { current_password: string }): Promise<void> {
    await api('DELETE /api/second_factor', { body });
    toast.success('Two-step login is off.');
    await refetch();
  }

  if (codes) return <RecoveryCodes codes={codes} onDone={() => setCodes(undefined)} />;
  if (offer) {
    return (
      <ScanStep
        offer={offer}
        confirm={(body) => api('POST /api/second_factor/confirm', { body }).then(showCodes)}
        onCancel={() => setOffer(undefined)}
      />
    );
  }
  if (!data) {
    return error ? (
      <ErrorState message={errorMessage(error)} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  }
  if (!data.enabled_at) {
    return (
      <Section title="It's off" lead="Your account opens other people's records.">
        <p>
          With two-step login, a stolen password is not enough. You also type a code from an app on
          your phone.
        </p>
        <div className={styles.row}>
          <PasswordButton
            label="Set Up Two-Step Login"
            write={async (body) => setOffer((await api('POST /api/second_factor', { body })).data)}
          >
            When it is on, you are logged out on your other devices.
          </PasswordButton>
        </div>
      </Section>
    );
  }
  return (
    <Section title="It's on" lead="Each login asks for a code from your authenticator app.">
      <p>
        Recovery codes left: {data.recovery_codes_left}. For a new phone, turn it off and on again.
      </p>
      <div className={styles.row}>
        <PasswordButton
          label="New Recovery Codes"
          variant="secondary"
          write={(body) => api('POST /api/second_factor/recovery_codes', { body }).then(showCodes)}
        >
          Your old recovery codes will stop working.
        </PasswordButton>
        <PasswordButton label="Turn Off" variant="secondary" write={turnOff}>
          Your password alone will open your account.
        </PasswordButton>
      </div>
    </Section>
  );
}

export function SecondFactorScreen(): ReactElement {
  usePageTitle('Two-Step Login');
  return (
    <Page width="medium" title="Two-Step Login">
      <CurrentStep />
    </Page>
  );
}
