import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

interface RowLinkProps {
  to: string;
  label: string;
  /** The row's name, which tells this link from the same one in other rows. */
  about: string;
}

export function RowLink({ to, label, about }: RowLinkProps): ReactElement {
  return (
    <Link to={to} className={buttonClass('quiet')} aria-label={`${label}: ${about}`}>
      {label}
    </Link>
  );
}
