import type { PreferenceFlag } from '@brushwork/contracts/flags';
import { useUserFlag } from '@brushwork/shared/platform';
import type { ReactNode } from 'react';
import { onDemand } from '../loading/on-demand';
import type { Guide } from './turns';
import { useTurn } from './use-turn';
import type { GuideLook } from './written-guide';

const WrittenGuide = onDemand(async () => (await import('./written-guide')).WrittenGuide);

interface FirstVisitProps {
  /** Also the key of its words in the `popup_tooltips` content. */
  guide: Guide;
  flag: PreferenceFlag;
  look: GuideLook;
}

/** A popup or a hint that each person sees once. */
export function FirstVisit({ guide, flag, look }: FirstVisitProps): ReactNode {
  const [hasSeen, setSeen] = useUserFlag(flag);
  const { isShown, dismiss } = useTurn(guide, !hasSeen);
  return (
    isShown && (
      <WrittenGuide
        guide={guide}
        look={look}
        onShown={() => hasSeen || setSeen(true)}
        onDismiss={dismiss}
        onUnavailable={dismiss}
      />
    )
  );
}
