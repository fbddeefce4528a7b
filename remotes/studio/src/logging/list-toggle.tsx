import type { Activity } from '@brushwork/contracts/api/activities';
import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Button, type ButtonVariant } from '@brushwork/shared/ui';
import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { setListed } from './queries';

interface ListToggleProps {
  activity: Activity;
  variant: ButtonVariant;
}

export function ListToggle({ activity, variant }: ListToggleProps): ReactElement {
  const isListed = activity.user_activity?.is_active ?? false;
  const toggle = useMutation({
    mutationFn: (listed: boolean) => setListed(activity.id, listed),
    onSuccess: (_, listed) =>
      toast.success(`${activity.name} is ${listed ? 'on' : 'off'} your list.`),
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <Button
      variant={variant}
      icon={isListed ? <Minus /> : <Plus />}
      busy={toggle.isPending}
      onClick={() => toggle.mutate(!isListed)}
    >
      {isListed ? 'Remove from my list' : 'Add to my list'}
    </Button>
  );
}
