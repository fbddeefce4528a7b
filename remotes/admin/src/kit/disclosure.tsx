import { ChevronRight } from 'lucide-react';
import type { DetailsHTMLAttributes, ReactElement, ReactNode } from 'react';
import styles from './disclosure.module.css';

interface DisclosureProps extends DetailsHTMLAttributes<HTMLDetailsElement> {
  summary: ReactNode;
}

/** A line that unfolds. */
export function Disclosure({ summary, children, ...details }: DisclosureProps): ReactElement {
  return (
    <details {...details}>
      <summary className={styles.summary}>
        <ChevronRight size={16} />
        {summary}
      </summary>
      {children}
    </details>
  );
}
