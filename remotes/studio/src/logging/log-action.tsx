import type { FeelsValue } from '@brushwork/contracts/api/entries';
import type { Studio } from '@brushwork/contracts/api/works';
import { errorMessage, useMutation, usePromotion, useTags } from '@brushwork/shared/platform';
import { Alert, Button, formatDay, pointsText } from '@brushwork/shared/ui';
import { type ReactElement, useRef } from 'react';
import type { ShownLog } from '../offline/shown-entry';
import type { NamedActivity } from '../offline/waiting-logs';
import styles from './activity-dialog.module.css';
import { FEELINGS } from './feelings';
import { logActivity, unlogActivity } from './queries';
import { StudioNudge } from './studio-nudge';

interface LogActionProps {
  activity: NamedActivity;
  day: string;
  logged: ShownLog | undefined;
  studio: Studio;
}

/** One press on a feeling logs the activity, and another changes it. */
export function LogAction({ activity, day, logged, studio }: LogActionProps): ReactElement {
  const promotion = usePromotion();
  const asksFeeling = !useTags().includes('Impersonated');
  const feelings = useRef<HTMLFieldSetElement>(null);
  const change = useMutation({
    mutationFn: (next: FeelsValue | null | 'unlog') =>
      next === 'unlog' ? unlogActivity(day, activity) : logActivity(day, activity, next),
    onSuccess: (_, next) => next === 'unlog' && feelings.current?.focus(),
    // Presses reach the server in the order in which they were made.
    scope: { id: 'studio.log' },
  });
  const isSaving = (next: FeelsValue | null | 'unlog'): boolean =>
    change.isPending && change.variables === next;

  function headline(): string {
    if (!logged) return `Log it for ${formatDay(day)}`;
    const outcome = logged.is_waiting ? 'waiting to be sent' : pointsText(logged.points, promotion);
    return `Logged for ${formatDay(day)}: ${outcome}`;
  }

  return (
    <>
      {change.error && <Alert kind="error">{errorMessage(change.error)}</Alert>}
      <p className={styles.notice} role="status">
        <strong>{headline()}</strong>{' '}
        <small>
          {asksFeeling
            ? 'How did it leave you feeling? Staff see only group totals.'
            : 'Feelings are private, and stay hidden while you are impersonating.'}
        </small>
      </p>
      {!asksFeeling && !logged && (
        <Button busy={isSaving(null)} onClick={() => change.mutate(null)}>
          Log it
        </Button>
      )}
      {asksFeeling && (
        <fieldset
          ref={feelings}
          tabIndex={-1}
          className={styles.feelings}
          aria-label="How it left you feeling"
        >
          {FEELINGS.map(({ value, label, Icon }) => (
            <Button
              key={value}
              variant="secondary"
              icon={<Icon />}
              busy={isSaving(value)}
              aria-pressed={logged?.feels_value === value}
              onClick={() => change.mutate(value)}
            >
              {label}
            </Button>
          ))}
        </fieldset>
      )}
      {logged && (
        <div className={styles.afterwards}>
          <Button variant="quiet" busy={isSaving('unlog')} onClick={() => change.mutate('unlog')}>
            Unlog
          </Button>
          <StudioNudge studio={studio} />
        </div>
      )}
    </>
  );
}
