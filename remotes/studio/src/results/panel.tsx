import { Card } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { EyeOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './results.module.css';

interface PanelProps {
  title: string;
  /** Says who else can see what is in it. */
  privacy?: string;
  /** Takes both columns on a wide screen. */
  wide?: boolean;
  children: ReactNode;
}

export function Panel({ title, privacy, wide, children }: PanelProps): ReactElement {
  const titleId = useId();
  return (
    <Card
      as="section"
      aria-labelledby={titleId}
      className={clsx(styles.panel, wide && styles.wide)}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        {privacy && (
          <p className={styles.privacy}>
            <EyeOff size={15} />
            {privacy}
          </p>
        )}
      </header>
      {children}
    </Card>
  );
}

export const ONLY_YOU =
  'Only you see this. Staff see just totals for groups of five or more, without names.';
