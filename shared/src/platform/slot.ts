import type { SlotName } from '@brushwork/contracts/slots';
import { createElement, type ReactNode } from 'react';
import { host, type SlotRequest } from './host';

/** Shows what another remote offers for this place. If that fails, the page around it lives on. */
export function Slot<Name extends SlotName>(request: SlotRequest<Name>): ReactNode {
  return createElement(host().Slot, request);
}
