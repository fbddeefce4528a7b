import { Card } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, useId } from 'react';
import shared from '../../accounts/accounts.module.css';
import styles from './settings.module.css';

interface SectionProps {
  title: string;
  lead: string;
  children: ReactNode;
}

/** One subject on a settings tab. */
export function Section({ title, lead, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.section}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <p>{lead}</p>
      </header>
      <div className={shared.stack}>{children}</div>
    </Card>
  );
}
