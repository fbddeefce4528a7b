import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import styles from './rich-text.module.css';

export interface RichTextProps {
  /** Only HTML that the server has sanitised. */
  html: string;
  className?: string;
}

export function RichText({ html, className }: RichTextProps): ReactElement {
  return (
    <div className={clsx(styles.richText, className)} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
