import type { SupportRoutes } from '@brushwork/contracts/api/support';
import { SUPPORT_LIMITS } from '@brushwork/contracts/library';
import { createApi, toast, useBlocker, usePromotion } from '@brushwork/shared/platform';
import { ChoiceGroup, TextArea } from '@brushwork/shared/ui';
import { Form, FormActions, UnsavedChanges, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { ScreenDialog, useLeaveScreen } from '../address/screen-dialog';
import styles from './feedback.module.css';

const api = createApi<SupportRoutes>();

const RATINGS = ['Excellent', 'Good', 'All right', 'Not so good', 'Poor'].map((label, index) => ({
  label,
  value: 5 - index,
}));

export function FeedbackScreen(): ReactElement {
  const { program_name } = usePromotion();
  const leave = useEffectEvent(useLeaveScreen());
  const form = useForm<{ rating: number | null; message: string }>({
    initial: { rating: null, message: '' },
    required: ['rating'],
    failureMessage: 'Could not send your feedback.',
    async submit({ rating, message }) {
      await api('POST /api/feedback', { body: { rating: Number(rating), message } });
      toast.success('Thank you. Your feedback has been sent.');
    },
  });
  const blocker = useBlocker(form.blocksLeaving);

  useEffect(() => {
    if (form.status === 'saved') leave();
  }, [form.status]);

  return (
    <>
      <ScreenDialog title="Feedback">
        <Form form={form} className={styles.form}>
          <ChoiceGroup
            label={`How has ${program_name} been for you?`}
            options={RATINGS}
            {...form.choice('rating')}
          />
          <TextArea
            label="What should we keep, or change?"
            hint="Optional. The people who run your program will see your rating and message, with your name and email address."
            rows={5}
            maxLength={SUPPORT_LIMITS.messageLength}
            {...form.text('message')}
          />
          <FormActions form={form} label="Send feedback" leadsOn />
        </Form>
      </ScreenDialog>
      <UnsavedChanges when={form.isDirty} blocker={blocker} />
    </>
  );
}
