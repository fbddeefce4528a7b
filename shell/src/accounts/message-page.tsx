import { usePageTitle } from '@brushwork/shared/platform';
import { Card, Page } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './accounts.module.css';

interface MessagePageProps {
  icon: ReactNode;
  title: string;
  children: ReactNode;
}

/** A page with one thing to say, and a way on. */
export function MessagePage({ icon, title, children }: MessagePageProps): ReactElement {
  usePageTitle(title);
  return (
    <Page width="narrow">
      <Card className={styles.message}>
        <span className={styles.emblem}>{icon}</span>
        <h1 aria-live="polite">{title}</h1>
        {children}
      </Card>
    </Page>
  );
}
