import { NavLink } from '@brushwork/shared/platform';
import { Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './support.module.css';

const SECTIONS = { faqs: 'FAQs', instructions: 'Instructions', contact: 'Contact Us' };

export function HelpTabs(): ReactElement {
  return (
    <Tabs label="Help" className={styles.tabs}>
      {Object.entries(SECTIONS).map(([key, label]) => (
        <NavLink key={key} to={`/support/${key}`} className={tabClass}>
          {label}
        </NavLink>
      ))}
    </Tabs>
  );
}
