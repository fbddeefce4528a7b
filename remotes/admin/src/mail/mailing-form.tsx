import type { Mailing, MailingPreview } from '@brushwork/contracts/api/mailings';
import { toast, useBlocker, useNavigate } from '@brushwork/shared/platform';
import { Button, buttonClass, Card, Dialog, RichText } from '@brushwork/shared/ui';
import { Form, FormFailure, UnsavedChanges, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useRef, useState } from 'react';
import { useAction } from '../kit/action-button';
import { FieldList } from '../kit/form/field-list';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Row, Stack } from '../kit/screen';
import { instantText } from '../kit/when';
import { api, confirmationFor } from './api';
import styles from './mail.module.css';
import { draftOf, faultsIn, type MailingValues } from './mailing-form-values';
import { useMailingFields } from './use-mailing-fields';

interface MailingFormProps {
  initial: MailingValues;
  /** The queued email that is being changed. */
  queued?: Mailing;
}

function Letter({ preview }: { preview: MailingPreview }): ReactElement {
  return (
    <div className={styles.letter}>
      <h3>{preview.subject}</h3>
      <RichText html={preview.content_html} />
      <span className={buttonClass('primary')}>{preview.action_label}</span>
    </div>
  );
}

/** Nothing is sent until its preview and its number of recipients have been seen. */
export function MailingForm({ initial, queued }: MailingFormProps): ReactElement {
  const { id: promotion_id, time_zone } = useManagedPromotion();
  const navigate = useNavigate();
  const [preview, setPreview] = useState<MailingPreview>();
  const [seenRevision] = useState(queued?.revision);
  const isDone = useRef(false);
  const form = useForm({
    initial,
    validate: faultsIn,
    failureMessage: 'Error previewing custom email.',
    async submit(values) {
      const { data } = await api(
        'POST /api/promotions/{promotion_id}/custom_emails/one_time_email_preview',
        { params: { promotion_id }, body: { email: draftOf(values) } },
      );
      setPreview(data);
    },
  });
  const isChanged = JSON.stringify(form.values) !== JSON.stringify(initial);
  const blocker = useBlocker(
    (move) =>
      isChanged && !isDone.current && move.currentLocation.pathname !== move.nextLocation.pathname,
  );

  function save(): Promise<{ data: Mailing }> {
    const email = draftOf(form.values);
    return queued
      ? api('PUT /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}', {
          params: { promotion_id, id: queued.id },
          body: { email, revision: seenRevision },
        })
      : api('POST /api/promotions/{promotion_id}/custom_emails/one_time_email', {
          params: { promotion_id },
          body: { email },
        });
  }

  const sending = useAction(
    async () => {
      const { data } = await save().finally(() => setPreview(undefined));
      isDone.current = true;
      toast.success(
        data.status === 'queued'
          ? `Saved! It will be sent on ${instantText(data.send_at, time_zone)}.`
          : 'Email sent successfully.',
      );
      navigate('..');
    },
    { failure: 'Error creating custom email.' },
  );

  const { isLater } = form.values;
  const reachesNobody = preview?.recipients === 0 && !isLater;
  const footer = (
    <>
      <Button variant="secondary" onClick={() => setPreview(undefined)}>
        Keep editing
      </Button>
      <Button busy={sending.isBusy} disabled={reachesNobody} onClick={() => sending.run()}>
        {isLater ? 'Schedule' : 'Send'}
      </Button>
    </>
  );

  return (
    <Card className={styles.compose}>
      <Form form={form}>
        <FieldList form={form} items={useMailingFields(form.values)} />
        <FormFailure form={form} />
        <Row>
          <Button type="submit" busy={form.status === 'saving'}>
            Preview and send
          </Button>
        </Row>
      </Form>
      <Dialog
        open={!!preview}
        title="Preview"
        footer={footer}
        onClose={() => setPreview(undefined)}
      >
        {preview && (
          <Stack>
            <Letter preview={preview} />
            <p>
              <strong>
                {reachesNobody
                  ? 'Nobody matches your choices.'
                  : confirmationFor(preview.recipients)}
              </strong>
            </p>
            <Note>
              People who have unsubscribed from everything are left out.
              {isLater && ' The list is made again when the email is sent.'}
            </Note>
          </Stack>
        )}
      </Dialog>
      <UnsavedChanges when={isChanged} blocker={blocker} />
    </Card>
  );
}
