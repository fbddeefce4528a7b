import { Link } from '@brushwork/shared/platform';
import { buttonClass, EmptyState } from '@brushwork/shared/ui';
import { ArrowLeft, MessageCircleOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import styles from './messages.module.css';

interface ThreadBarProps {
  title: ReactNode;
  picture?: ReactNode;
  detail?: string;
  /** Buttons. */
  children?: ReactNode;
}

export function ThreadBar({ title, picture, detail, children }: ThreadBarProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // With a mouse or keyboard the message box takes the focus next. On a phone that would raise the keys.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div className={styles.threadBar}>
      <Link to="/messages" aria-label="All messages" className={styles.back}>
        <ArrowLeft size={22} />
      </Link>
      {picture}
      <div className={styles.heading}>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {detail && <p>{detail}</p>}
      </div>
      {children}
    </div>
  );
}

export function NoThread({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  const back = (
    <Link to="/messages" className={buttonClass('secondary')}>
      All messages
    </Link>
  );
  return (
    <EmptyState icon={<MessageCircleOff />} title={title} action={back}>
      {children}
    </EmptyState>
  );
}
