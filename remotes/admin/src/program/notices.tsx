import { Link } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';
import { useSettings } from '../promotions/queries';

export function StarterSetNotice(): ReactNode {
  return (
    useSettings().data?.is_default && (
      <Alert>
        This is the starter set. What you change here reaches every promotion that uses it.
      </Alert>
    )
  );
}

export function TeamsOffNotice(): ReactNode {
  const { id, flags } = useManagedPromotion();
  const isDefault = useSettings().data?.is_default;
  if (flags.is_teams_enabled || isDefault !== false) return null;
  return (
    <Alert kind="warning" title="Teams are off">
      Participants see no competition or behavior until you turn teams on under{' '}
      <Link to={`/promotion/${id}/features`}>Features</Link>.
    </Alert>
  );
}
