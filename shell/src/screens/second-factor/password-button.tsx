import { Button, type ButtonVariant, Dialog, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useState } from 'react';

interface Proof {
  current_password: string;
}

interface PasswordButtonProps {
  label: string;
  variant?: ButtonVariant;
  /** What will happen. */
  children: string;
  write: (proof: Proof) => Promise<unknown>;
}

function PasswordDialog(props: PasswordButtonProps & { onClose: () => void }): ReactElement {
  const { label, children, write, onClose } = props;
  const form = useForm<Proof>({
    initial: { current_password: '' },
    required: ['current_password'],
    submit: (proof) => write(proof).then(onClose),
  });
  return (
    <Dialog open title={label} onClose={onClose}>
      <Form form={form}>
        <p>{children}</p>
        <TextField
          label="Your password"
          type="password"
          autoComplete="current-password"
          {...form.text('current_password')}
        />
        <FormActions form={form} label="Continue" leadsOn />
      </Form>
    </Dialog>
  );
}

/** A button whose action needs the user's password. */
export function PasswordButton(props: PasswordButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={props.variant} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && <PasswordDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
