/** For the shell alone. None of this is shared with remotes, so it may change freely. */
export { send as sendCall } from './api';
export { forgetBootResponses, rememberBootResponses } from './boot-responses';
export { containerName, LOAD_TIMEOUT_MS } from './federation';
export { installHost, type SlotRequest, type ToastKind } from './host';
