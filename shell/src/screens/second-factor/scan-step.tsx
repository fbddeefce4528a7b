import type { SecondFactorOffer } from '@brushwork/contracts/api/second-factor';
import { Button, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { Section } from '../settings/section';
import styles from './second-factor.module.css';

interface ScanStepProps {
  offer: SecondFactorOffer;
  confirm: (answer: { code: string }) => Promise<unknown>;
  onCancel: () => void;
}

export function ScanStep({ offer, confirm, onCancel }: ScanStepProps): ReactElement {
  const form = useForm({ initial: { code: '' }, required: ['code'], submit: confirm });
  return (
    <Section title="Add it to your app" lead="Scan the square with any authenticator app.">
      <img className={styles.square} src={offer.qr_code} alt="QR code for your authenticator app" />
      <p>
        Can't scan it? <a href={offer.uri}>Open it on this device</a>, or type in this key:
        <code className={styles.key}>{offer.secret.replace(/.{4}\B/g, '$& ')}</code>
      </p>
      <Form form={form}>
        <TextField
          label="Code"
          hint="The 6 digits that the app shows."
          inputMode="numeric"
          autoComplete="one-time-code"
          maxLength={7}
          {...form.text('code')}
        />
        <FormActions form={form} label="Turn On" leadsOn>
          <Button variant="secondary" onClick={onCancel}>
            Cancel
          </Button>
        </FormActions>
      </Form>
    </Section>
  );
}
