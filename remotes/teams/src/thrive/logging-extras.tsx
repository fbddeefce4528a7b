import type { SlotProps } from '@brushwork/contracts/slots';
import { usePromotion } from '@brushwork/shared/platform';
import type { ReactNode } from 'react';
import { Thrive } from './thrive';

export function Fill({ date }: SlotProps['logging.extras']): ReactNode {
  return usePromotion().current_competition && <Thrive from={date} to={date} heading="h2" />;
}
