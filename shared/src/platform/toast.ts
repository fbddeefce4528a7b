import { host } from './host';

/** Brief messages. An error stays until it is dismissed; the others leave by themselves. */
export const toast = {
  success: (text: string): void => host().showToast('success', text),
  info: (text: string): void => host().showToast('info', text),
  error: (text = 'Oops, something went wrong'): void => host().showToast('error', text),
};
