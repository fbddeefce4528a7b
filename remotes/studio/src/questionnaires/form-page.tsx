import { Link, refreshSession, toast, useNavigate, usePageTitle } from '@brushwork/shared/platform';
import { buttonClass, EmptyState, Page } from '@brushwork/shared/ui';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './questionnaires.module.css';

interface FormPageProps {
  title: string;
  /** Whether a form is waiting, which can be put off. */
  isDue: boolean;
  children: ReactNode;
}

export function FormPage({ title, isDue, children }: FormPageProps): ReactElement {
  usePageTitle(title);
  const later = (
    <Link className={buttonClass('secondary')} to="/home">
      Not now
    </Link>
  );
  return (
    <Page title={title} actions={isDue && later} className={styles.page}>
      {children}
    </Page>
  );
}

export function NothingDue({ children }: { children: ReactNode }): ReactElement {
  const toStudio = (
    <Link className={buttonClass('primary')} to="/home">
      Go to the Studio
    </Link>
  );
  return (
    <EmptyState icon={<ClipboardCheck />} title="Nothing to answer now" action={toStudio}>
      {children}
    </EmptyState>
  );
}

/** What follows a submitted form: its banner goes, and the Studio opens. */
export function useThanks(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    await refreshSession();
    toast.success('Thank you. That is done.');
    await navigate('/home', { replace: true });
  };
}
