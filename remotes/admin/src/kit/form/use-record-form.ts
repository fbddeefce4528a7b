import { errorMessage, toast } from '@brushwork/shared/platform';
import { type FieldErrors, type FormState, isMissing, useForm } from '@brushwork/shared/ui/forms';
import { useEffect, useEffectEvent, useRef } from 'react';
import { refreshAdminData } from '../refresh';
import { type FormItem, isField } from './field-list';

export interface RecordFormOptions<Values, Saved> {
  /** The record as it is now. The form starts from it, and then keeps what is typed. */
  record: Values;
  /** Its `revision`, which is handed back to `save`. A new record has none. */
  revision?: string;
  fields: readonly FormItem<Values>[] | ((values: Values) => readonly FormItem<Values>[]);
  validate?: (values: Values) => FieldErrors;
  save: (values: Values & { revision?: string }) => Promise<{ data: Saved }>;
  /** False where `save` stores nothing, so that no data is fetched again. */
  stores?: boolean;
  onSaved?: (saved: Saved) => void;
  /** For a failure that the server does not explain, as in "Could not save Badge". */
  failure?: string;
  /** A toast for when the form's own checks refuse it. Refusals by the server then get one too. */
  invalidToast?: string;
}

export interface RecordFormState<Values> extends FormState<Values> {
  items: readonly FormItem<Values>[];
  /** Set when a save has failed and someone else has changed the record. */
  loadTheirVersion?: () => void;
}

function missingFrom<Values>(items: readonly FormItem<Values>[], values: Values): FieldErrors {
  const missing = items
    .filter(isField)
    .filter(
      ({ name, required }) => Number.isNaN(values[name]) || (required && isMissing(values[name])),
    );
  return Object.fromEntries(missing.map(({ name, label }) => [name, `${label} is required.`]));
}

function revisionIn(saved: unknown): string | undefined {
  const isStamped = typeof saved === 'object' && saved !== null && 'revision' in saved;
  return isStamped ? String(saved.revision) : undefined;
}

export function useRecordForm<Values extends object, Saved>(
  options: RecordFormOptions<Values, Saved>,
): RecordFormState<Values> {
  const { record, revision, fields, validate, invalidToast, stores = true } = options;
  // The revision that the typed values started from. A refetch must not move it on, or the save
  // would overwrite changes that this person never saw.
  const seen = useRef(revision);
  const itemsFor = (values: Values): readonly FormItem<Values>[] =>
    typeof fields === 'function' ? fields(values) : fields;

  const refresh = (): Promise<void> | false => stores && refreshAdminData();

  const form = useForm<Values>({
    initial: record,
    failureMessage: options.failure,
    validate(values) {
      const own = Object.entries(validate?.(values) ?? {}).filter(([, message]) => message);
      const errors = { ...missingFrom(itemsFor(values), values), ...Object.fromEntries(own) };
      if (invalidToast && Object.keys(errors).length > 0) toast.error(invalidToast);
      return errors;
    },
    async submit(values) {
      const saving = options.save({ ...values, revision: seen.current });
      const { data } = await saving.catch(async (error: unknown) => {
        if (invalidToast) toast.error(errorMessage(error, options.failure));
        void refresh();
        throw error;
      });
      seen.current = revisionIn(data);
      await refresh();
      options.onSaved?.(data);
    },
  });

  function loadTheirVersion(): void {
    seen.current = revision;
    form.reset(record);
  }

  // A form may open on a cached record. Until something is typed, it can follow a newer one.
  const follow = useEffectEvent((latest: string | undefined) => {
    if (latest !== seen.current && !form.isDirty) loadTheirVersion();
  });
  useEffect(() => follow(revision), [revision]);

  const isOvertaken = Boolean(form.failure) && revision !== seen.current;
  return {
    ...form,
    items: itemsFor(form.values),
    loadTheirVersion: isOvertaken ? loadTheirVersion : undefined,
  };
}
