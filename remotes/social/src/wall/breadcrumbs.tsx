import { Link } from '@brushwork/shared/platform';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './wall.module.css';

interface BreadcrumbsProps {
  parent: { label: string; path: string };
  current: string;
}

export function Breadcrumbs({ parent, current }: BreadcrumbsProps): ReactElement {
  return (
    <nav aria-label="Breadcrumb" className={styles.crumbs}>
      <Link to={parent.path}>{parent.label}</Link>
      <ChevronRight size={16} />
      <span aria-current="page">{current}</span>
    </nav>
  );
}
