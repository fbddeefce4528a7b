import type { PromotionPhase } from '@brushwork/contracts/api/promotion-list';
import type { ReactElement } from 'react';
import { Tag, type Tone } from '../kit/screen';

const PHASES: Record<PromotionPhase, [label: string, tone: Tone]> = {
  draft: ['Not launched', 'warning'],
  launched: ['Launched', 'accent'],
  running: ['Running', 'good'],
  ended: ['Ended', 'plain'],
  closed: ['Closed', 'plain'],
};

export function PhaseTag({ phase }: { phase: PromotionPhase }): ReactElement {
  const [label, tone] = PHASES[phase];
  return <Tag tone={tone}>{label}</Tag>;
}
