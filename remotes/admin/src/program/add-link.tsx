import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';

export function AddLink({ to, noun }: { to: string; noun: string }): ReactElement {
  return (
    <Link to={to} className={buttonClass()}>
      <Plus /> Add {noun}
    </Link>
  );
}
