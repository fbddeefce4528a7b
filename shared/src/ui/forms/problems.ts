export type FieldErrors = Record<string, string | undefined>;

export interface Problems {
  /** What is wrong with each field, by its name. */
  errors: FieldErrors;
  /** What is wrong with the whole. */
  failure?: string;
}

const REQUIRED_FIELDS = '* Required Fields';

/** Blank text, no choice and an unticked box are missing. The number 0 is an answer. */
export function isMissing(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === null || value === undefined || value === false;
}

/** Undefined when the values may be sent. A message of the form's own wins over "required". */
export function problemsIn<Values>(
  values: Values,
  required: readonly (keyof Values & string)[],
  own: FieldErrors,
): Problems | undefined {
  const missing = required.filter((name) => isMissing(values[name]));
  const errors = Object.fromEntries([
    ...missing.map((name) => [name, 'This field is required.']),
    ...Object.entries(own).filter(([, message]) => message),
  ]);
  if (Object.keys(errors).length === 0) return undefined;
  return { errors, failure: missing.length > 0 ? REQUIRED_FIELDS : undefined };
}

/** The shape of the platform's `ApiError`, which ui does not import. */
interface Refusal extends Error {
  status: number;
  errors: string[];
  fields: Record<string, string>;
}

const isRefusal = (error: unknown): error is Refusal => error instanceof Error && 'fields' in error;

/** Reads a failed save. A fault that the server does not explain is named by `fallback`. */
export function problemsFrom(error: unknown, fallback: string): Problems {
  if (!isRefusal(error)) return { errors: {}, failure: fallback };
  if (error.status === 0) return { errors: {}, failure: `${fallback} ${error.message}` };
  const reason = error.status >= 500 ? undefined : error.errors[0];
  return { errors: error.fields, failure: reason ?? fallback };
}
