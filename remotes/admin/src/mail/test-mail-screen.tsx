import {
  MAIL_TEMPLATES,
  MAILING_LIMITS,
  type MailTemplate,
  splitRecipients,
  testRecipientsFault,
} from '@brushwork/contracts/mailings';
import { errorMessage, toast, useUser } from '@brushwork/shared/platform';
import { Button, Card, ConfirmDialog } from '@brushwork/shared/ui';
import { Form, FormFailure, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useState } from 'react';
import { useAction } from '../kit/action-button';
import { FieldList } from '../kit/form/field-list';
import { longText, select } from '../kit/form/fields';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Panel, Row, Screen } from '../kit/screen';
import { api, confirmationFor } from './api';
import { OutboxTable } from './outbox-table';

const TEMPLATES = (Object.keys(MAIL_TEMPLATES) as MailTemplate[]).map((value) => ({
  value,
  label: MAIL_TEMPLATES[value],
}));

export function TestMailScreen(): ReactElement {
  const { id: promotion_id } = useManagedPromotion();
  const [isAsking, setAsking] = useState(false);
  const [sentIds, setSentIds] = useState<number[]>();
  const form = useForm<{ key: MailTemplate | null; recipients: string }>({
    initial: { key: null, recipients: useUser().email },
    validate: ({ key, recipients }) => ({
      key: key ? undefined : 'Choose a template.',
      recipients: testRecipientsFault(recipients),
    }),
    submit: async () => setAsking(true),
  });
  const { key, recipients } = form.values;

  const sending = useAction(async () => {
    if (!key) return;
    try {
      const { data } = await api('POST /api/promotions/{promotion_id}/test_email', {
        params: { promotion_id },
        body: { key, recipients },
      });
      setSentIds(data.outbox_ids);
    } catch (error) {
      toast.error(`Email failed to send: ${errorMessage(error)}`);
    }
    setAsking(false);
  });

  return (
    <Screen title="Test email" lead="See a template in a real inbox before participants do.">
      <Card>
        <Form form={form}>
          <FieldList
            form={form}
            items={[
              {
                name: 'key',
                label: 'Template',
                required: true,
                control: select<MailTemplate | null>(TEMPLATES),
              },
              {
                name: 'recipients',
                label: 'Recipients',
                hint: `Up to ${MAILING_LIMITS.testRecipients} addresses.`,
                required: true,
                control: longText({ rows: 3 }),
              },
            ]}
          />
          <FormFailure form={form} />
          <Row>
            <Button type="submit">Send test</Button>
          </Row>
        </Form>
      </Card>
      {sentIds && (
        <Panel title="Delivery">
          <OutboxTable which={{ ids: sentIds.join() }} />
        </Panel>
      )}
      <ConfirmDialog
        open={isAsking}
        title="Send the test?"
        confirmLabel="Send"
        busy={sending.isBusy}
        onConfirm={() => sending.run()}
        onClose={() => setAsking(false)}
      >
        <p>{confirmationFor(splitRecipients(recipients).length)}</p>
      </ConfirmDialog>
    </Screen>
  );
}
