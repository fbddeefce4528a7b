import { Button, TextField } from '@brushwork/shared/ui';
import { type ReactElement, type SubmitEvent, useState } from 'react';

interface CodeFormProps {
  /** Why the last code was refused. */
  error: string | undefined;
  isBusy: boolean;
  onSubmit: (code: string) => void;
  onCancel: () => void;
}

/** The second step, for an account that has an authenticator app. */
export function CodeForm({ error, isBusy, onSubmit, onCancel }: CodeFormProps): ReactElement {
  const [code, setCode] = useState('');

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onSubmit(code);
    setCode('');
  }

  return (
    <form onSubmit={handleSubmit} noValidate aria-label="Two-step login">
      <h2>One more step</h2>
      <TextField
        label="Code"
        hint="The 6 digits in your authenticator app, or one of your recovery codes."
        name="code"
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus
        maxLength={40}
        error={error}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <Button type="submit" busy={isBusy} disabled={!isBusy && code.trim() === ''}>
        Log In
      </Button>
      <Button variant="quiet" onClick={onCancel}>
        Back
      </Button>
    </form>
  );
}
