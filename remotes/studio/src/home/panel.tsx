import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import styles from './panel.module.css';

interface PanelProps {
  title: string;
  /** A sentence or two under the title. */
  text?: ReactNode;
  /** For a panel that replaces another: it takes over the focus that went with the old one. */
  takesFocus?: boolean;
  children?: ReactNode;
}

/** The words and actions beside the wall. A change of title is read aloud. */
export function Panel({ title, text, takesFocus = false, children }: PanelProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    if (takesFocus && document.activeElement?.matches('body, [tabindex="-1"]'))
      heading.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  return (
    <section className={styles.panel}>
      <div className={styles.words}>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {title}
        </h2>
        {text && <p>{text}</p>}
      </div>
      {children}
    </section>
  );
}
