export { Form, FormActions, FormFailure } from './form';
export { isMissing } from './problems';
export { SaveStatus } from './save-status';
export { UnsavedChanges } from './unsaved-changes';
export { type FieldErrors, type FormState, useForm } from './use-form';
