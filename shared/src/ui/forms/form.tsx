import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Alert } from '../alert/alert';
import { Button } from '../button/button';
import styles from './forms.module.css';
import { SaveStatus } from './save-status';
import type { FormState } from './use-form';

type Drawn = Pick<FormState<object>, 'ref' | 'submit' | 'status' | 'failure'>;

export interface FormProps extends Omit<ComponentProps<'form'>, 'ref' | 'onSubmit'> {
  form: Drawn;
}

/** Stacks its fields, and stars the required ones. End it with `FormActions`. */
export function Form({ form, className, ...rest }: FormProps): ReactElement {
  return (
    <form
      ref={form.ref}
      noValidate
      className={clsx(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        // A form in a dialog may sit inside another in React's tree.
        event.stopPropagation();
        void form.submit();
      }}
      {...rest}
    />
  );
}

/** "* Required Fields", or why the save failed. For a form whose buttons are elsewhere. */
export function FormFailure({ form }: { form: Drawn }): ReactNode {
  return form.failure && <Alert kind="error">{form.failure}</Alert>;
}

export interface FormActionsProps {
  form: Drawn;
  /** Default: "Save". */
  label?: string;
  /** For a form that leads somewhere, in place of saying "Saved!". */
  leadsOn?: boolean;
  disabled?: boolean;
  /** More buttons, after the one that submits. */
  children?: ReactNode;
}

/** The failure if there is one, the submit button, and "Saving…" or "Saved!". */
export function FormActions({
  form,
  label = 'Save',
  leadsOn = false,
  disabled,
  children,
}: FormActionsProps): ReactElement {
  return (
    <>
      <FormFailure form={form} />
      <div className={clsx(styles.actions, leadsOn && styles.leadsOn)}>
        <Button type="submit" disabled={disabled} busy={leadsOn && form.status === 'saving'}>
          {label}
        </Button>
        {children}
        {!leadsOn && <SaveStatus status={form.status} />}
      </div>
    </>
  );
}
