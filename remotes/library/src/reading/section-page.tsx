import { Link, NavLink } from '@brushwork/shared/platform';
import { Page, Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './reading.module.css';

interface SectionPageProps {
  label: string;
  tabs: readonly { to: string; label: string }[];
  children: ReactNode;
}

/** A page of one part of the library, under that part's tabs. */
export function SectionPage({ label, tabs, children }: SectionPageProps): ReactElement {
  return (
    <Page className={styles.section}>
      <Tabs label={label} className={styles.screenOnly}>
        <Link to="/library" className={tabClass}>
          Library
        </Link>
        {tabs.map((tab) => (
          <NavLink key={tab.to} to={tab.to} end className={tabClass}>
            {tab.label}
          </NavLink>
        ))}
      </Tabs>
      {children}
    </Page>
  );
}
