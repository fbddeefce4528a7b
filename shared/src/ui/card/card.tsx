import { clsx } from 'clsx';
import type { HTMLAttributes, ReactElement } from 'react';
import styles from './card.module.css';

export interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'li';
}

export function Card({ as: Tag = 'div', className, ...rest }: CardProps): ReactElement {
  return <Tag className={clsx(styles.card, className)} {...rest} />;
}
