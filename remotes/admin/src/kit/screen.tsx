import { Link, usePageTitle } from '@brushwork/shared/platform';
import { Card } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './screen.module.css';

interface Headed {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface ScreenProps extends Headed {
  /** The list that this screen belongs to. */
  back?: { to: string; label: string };
}

/** An admin screen: its `h1` and page title, and its content stacked beneath. */
export function Screen({ title, lead, actions, back, children }: ScreenProps): ReactElement {
  usePageTitle(title);
  return (
    <div className={styles.screen}>
      <header className={styles.header}>
        <div className={styles.heading}>
          {back && (
            <Link to={back.to} className={styles.back}>
              <ArrowLeft size={16} /> {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

/** A card with an `h2`, for one part of a screen. */
export function Panel({ title, lead, actions, children }: Headed): ReactElement {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.panel} data-panel>
      <div className={styles.header}>
        <div className={styles.heading}>
          <h2 id={titleId}>{title}</h2>
          {lead && <p>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </Card>
  );
}

/** Controls side by side, wrapping when they must. */
export function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

export function Stack({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.stack}>{children}</div>;
}

/** Secondary text, on a line of its own. */
export function Note({ children }: { children: ReactNode }): ReactElement {
  return <small className={styles.note}>{children}</small>;
}

export type Tone = 'plain' | 'accent' | 'good' | 'warning' | 'bad';

/** A state in a word or two. */
export function Tag({
  tone = 'plain',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactElement {
  return (
    <span className={clsx(styles.tag, styles[tone])} data-tag>
      {children}
    </span>
  );
}

/** Named values, such as a record's details. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
