import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '../../kit/loaded';
import { useSettings } from '../queries';

type Draw = (settings: PromotionSettings) => ReactNode;

const nothingToSet: Draw = () => (
  <Alert>
    The default promotion only holds the starter set. Each real promotion has its own settings for
    this.
  </Alert>
);

interface WithSettingsProps {
  children: Draw;
  /** What the built-in default promotion shows instead. */
  forDefault?: Draw;
}

export function WithSettings({
  children,
  forDefault = nothingToSet,
}: WithSettingsProps): ReactElement {
  return (
    <Loaded query={useSettings()} failure="Promotion could not be loaded.">
      {(settings) => (settings.is_default ? forDefault : children)(settings)}
    </Loaded>
  );
}
