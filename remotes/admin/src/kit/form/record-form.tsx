import { useBlocker } from '@brushwork/shared/platform';
import { Button, Card, ConfirmDialog } from '@brushwork/shared/ui';
import { Form, FormActions, UnsavedChanges } from '@brushwork/shared/ui/forms';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FieldList } from './field-list';
import { type RecordFormOptions, type RecordFormState, useRecordForm } from './use-record-form';

export interface FormExtras<Values> {
  /** Default: "Save". */
  saveLabel?: string;
  /** More buttons, after the one that saves. */
  actions?: ReactNode;
  /** Drawn after the fields, such as a preview. */
  children?: (form: RecordFormState<Values>) => ReactNode;
}

/** Offered once a save has lost to someone else's. */
export function LoadTheirsButton<Values>({ form }: { form: RecordFormState<Values> }): ReactNode {
  return (
    form.loadTheirVersion && (
      <Button variant="secondary" onClick={form.loadTheirVersion}>
        Discard mine and load theirs
      </Button>
    )
  );
}

/** A record's fields and buttons, with nothing around them. */
export function RecordFields<Values>(
  props: FormExtras<Values> & { form: RecordFormState<Values> },
): ReactElement {
  const { form, saveLabel, actions, children } = props;
  return (
    <Form form={form}>
      <FieldList form={form} items={form.items} />
      {children?.(form)}
      <FormActions form={form} label={saveLabel}>
        <LoadTheirsButton form={form} />
        {actions}
      </FormActions>
    </Form>
  );
}

interface Question {
  title: string;
  text: string;
}

interface Confirming<Values> {
  /** What to ask before these values are saved, if anything. */
  confirm?: (values: Values) => Question | undefined;
}

/** A screen's form. It asks before unsaved changes are left, so a screen can have only one. */
export function RecordForm<Values extends object, Saved>(
  props: RecordFormOptions<Values, Saved> & FormExtras<Values> & Confirming<Values>,
): ReactElement {
  const form = useRecordForm(props);
  const [isAsking, setAsking] = useState(false);
  const question = props.confirm?.(form.values);
  const submit = async (): Promise<void> => (question ? setAsking(true) : form.submit());
  return (
    <Card>
      <RecordFields {...props} form={{ ...form, submit }} />
      <UnsavedChanges when={form.isDirty} blocker={useBlocker(form.blocksLeaving)} />
      {question && (
        <ConfirmDialog
          open={isAsking}
          title={question.title}
          confirmLabel="Save"
          onClose={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            void form.submit();
          }}
        >
          <p>{question.text}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
