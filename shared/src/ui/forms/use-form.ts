import { type ChangeEvent, type RefObject, useCallback, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type FieldErrors, type Problems, problemsFrom, problemsIn } from './problems';

export type { FieldErrors };

type Name<Values, Kind = unknown> = string &
  { [Key in keyof Values]: Values[Key] extends Kind ? Key : never }[keyof Values];

export interface FormOptions<Values> {
  /** Read once. To start again from other values, call `reset` or give the component a key. */
  initial: Values;
  required?: readonly (keyof Values & string)[];
  validate?: (values: Values) => FieldErrors;
  /** If it rejects with an `ApiError`, that error's `fields` show beside the fields so named. */
  submit: (values: Values) => Promise<unknown>;
  /** Names what could not be saved. Default: "Could not save changes." */
  failureMessage?: string;
  /** Values to put back after a save, such as empty passwords. */
  afterSave?: Partial<Values>;
}

interface Bound {
  name: string;
  error: string | undefined;
}

type TextControl = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
type Place = { pathname: string };

export interface FormState<Values> extends Problems {
  values: Values;
  status: 'editing' | 'saving' | 'saved';
  isDirty: boolean;
  ref: RefObject<HTMLFormElement | null>;
  /** Changes values, and clears their errors. */
  set: (changes: Partial<Values>) => void;
  setError: (name: string, message: string | undefined) => void;
  reset: (values: Values) => void;
  submit: () => Promise<void>;
  /** For the platform's `useBlocker`: true when leaving the page would lose changes. */
  blocksLeaving: (move: { currentLocation: Place; nextLocation: Place }) => boolean;
  /** Props for a `TextField`, `TextArea` or `SelectField`. */
  text: (name: Name<Values, string>) => Bound & {
    required: boolean;
    value: string;
    onChange: (event: ChangeEvent<TextControl>) => void;
  };
  /** Props for a `Checkbox`. */
  checkbox: (name: Name<Values, boolean>) => Bound & {
    required: boolean;
    checked: boolean;
    onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  };
  /** Props for a `ChoiceGroup`, or any control whose `onChange` gives the value. */
  choice: <Key extends keyof Values & string>(
    name: Key,
  ) => Bound & { value: Values[Key]; onChange: (value: Values[Key]) => void };
}

const BAD_FIELD = '[aria-invalid="true"], fieldset:has(> [role="alert"]) input';

/** Whether there was a bad field to go to. */
function goToBadField(form: HTMLFormElement | null): boolean {
  const field = form?.querySelector<HTMLElement>(BAD_FIELD);
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'center' });
  return Boolean(field);
}

/** A form's values, errors and saving. `Form` draws it. What was typed survives every failure. */
export function useForm<Values extends object>(options: FormOptions<Values>): FormState<Values> {
  const { initial, required = [], failureMessage = 'Could not save changes.' } = options;
  const ref = useRef<HTMLFormElement>(null);
  const [values, setValues] = useState(initial);
  const [saved, setSaved] = useState(initial);
  const [problems, setProblems] = useState<Problems>({ errors: {} });
  const [status, setStatus] = useState<FormState<Values>['status']>('editing');
  const isDirty = JSON.stringify(values) !== JSON.stringify(saved);

  const setError = useCallback((name: string, message: string | undefined): void => {
    setProblems((last) => {
      if (last.errors[name] === message) return last;
      const errors = { ...last.errors, [name]: message };
      // Once the last bad field is mended, the complaint about them goes too.
      return { errors, failure: Object.values(errors).some(Boolean) ? last.failure : undefined };
    });
  }, []);

  function set(changes: Partial<Values>): void {
    setValues((last) => ({ ...last, ...changes }));
    setStatus((last) => (last === 'saved' ? 'editing' : last));
    for (const name of Object.keys(changes)) setError(name, undefined);
  }

  function show(found: Problems): void {
    // The fields must be marked before the first of them can be found.
    flushSync(() => {
      setProblems(found);
      setStatus('editing');
    });
    const isBesideField = Object.values(found.errors).includes(found.failure);
    if (goToBadField(ref.current) && isBesideField) setProblems({ errors: found.errors });
  }

  async function submit(): Promise<void> {
    if (status === 'saving') return;
    const found = problemsIn(values, required, options.validate?.(values) ?? {});
    if (found) return show(found);
    // At once, so that a `submit` that navigates is not taken for leaving unsaved changes.
    flushSync(() => {
      setProblems({ errors: {} });
      setStatus('saving');
    });
    try {
      await options.submit(values);
      setValues((last) => ({ ...last, ...options.afterSave }));
      setSaved({ ...values, ...options.afterSave });
      setStatus('saved');
    } catch (error) {
      show(problemsFrom(error, failureMessage));
    }
  }

  const bind = (name: string): Bound => ({ name, error: problems.errors[name] });
  const change = (name: string, value: unknown): void => set({ [name]: value } as Partial<Values>);

  return {
    ...problems,
    values,
    status,
    isDirty,
    ref,
    set,
    setError,
    submit,
    reset(next) {
      setValues(next);
      setSaved(next);
      setProblems({ errors: {} });
    },
    blocksLeaving: ({ currentLocation, nextLocation }) =>
      isDirty && status !== 'saving' && currentLocation.pathname !== nextLocation.pathname,
    text: (name) => ({
      ...bind(name),
      required: required.includes(name),
      value: values[name] as string,
      onChange: (event) => change(name, event.target.value),
    }),
    checkbox: (name) => ({
      ...bind(name),
      required: required.includes(name),
      checked: values[name] as boolean,
      onChange: (event) => change(name, event.target.checked),
    }),
    choice: (name) => ({
      ...bind(name),
      value: values[name],
      onChange: (value) => change(name, value),
    }),
  };
}
