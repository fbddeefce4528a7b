import type { MailingRoutes } from '@brushwork/contracts/api/mailings';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<MailingRoutes>();

function participantsText(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'participant' : 'participants'}`;
}

export function confirmationFor(count: number): string {
  return `Your email will be sent to ${participantsText(count)}. Are you sure you would like to send?`;
}
