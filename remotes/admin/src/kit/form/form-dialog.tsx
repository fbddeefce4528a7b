import { toast } from '@brushwork/shared/platform';
import { Button, type ButtonVariant, ConfirmDialog, Dialog } from '@brushwork/shared/ui';
import { Form, FormFailure } from '@brushwork/shared/ui/forms';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { FieldList } from './field-list';
import styles from './form.module.css';
import { type FormExtras, LoadTheirsButton } from './record-form';
import { type RecordFormOptions, useRecordForm } from './use-record-form';

type DialogForm<Values, Saved> = RecordFormOptions<Values, Saved> &
  Omit<FormExtras<Values>, 'actions'> & {
    title: string;
    /** The toast after a save. Default: "Saved!" */
    success?: string;
  };

/** A short form in a dialog, which is open for as long as it is mounted. */
export function FormDialog<Values extends object, Saved>(
  props: DialogForm<Values, Saved> & { onClose: () => void },
): ReactElement {
  const { title, success = 'Saved!', saveLabel = 'Save', children, onClose } = props;
  const formId = useId();
  const [isAsking, setAsking] = useState(false);
  const form = useRecordForm({
    ...props,
    onSaved(saved: Saved) {
      onClose();
      toast.success(success);
      props.onSaved?.(saved);
    },
  });
  const footer = (
    <>
      <div className={styles.failure}>
        <FormFailure form={form} />
      </div>
      <LoadTheirsButton form={form} />
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} busy={form.status === 'saving'}>
        {saveLabel}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      title={title}
      footer={footer}
      onClose={() => (form.isDirty ? setAsking(true) : onClose())}
    >
      <Form id={formId} form={form}>
        <FieldList form={form} items={form.items} />
        {children?.(form)}
      </Form>
      <ConfirmDialog
        open={isAsking}
        title="You have unsaved changes"
        cancelLabel="Stay"
        confirmLabel="Discard"
        danger
        onConfirm={onClose}
        onClose={() => setAsking(false)}
      >
        <p>If you close this now, they will be lost.</p>
      </ConfirmDialog>
    </Dialog>
  );
}

interface Opener {
  label: string;
  /** The row's name, for a button in a list. It makes the button a quiet one. */
  about?: string;
  icon?: ReactNode;
  variant?: ButtonVariant;
}

/** A button that opens a form in a dialog: "Add level", or a row's "Edit". */
export function FormButton<Values extends object, Saved>(
  props: DialogForm<Values, Saved> & Opener,
): ReactElement {
  const { label, about, icon, variant = about ? 'quiet' : 'primary', ...dialog } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={variant}
        icon={icon}
        aria-label={about && `${label}: ${about}`}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && <FormDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
