import { Eye, Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './questionnaires.module.css';

interface AudienceProps {
  isPrivate?: boolean;
  children: ReactNode;
}

/** Says who will see a form's answers. */
export function Audience({ isPrivate = false, children }: AudienceProps): ReactElement {
  const Icon = isPrivate ? Lock : Eye;
  return (
    <p className={styles.audience}>
      <Icon size={18} />
      <span>{children}</span>
    </p>
  );
}
