import { RichText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './posts.module.css';

/** The words of a post or comment. A wide table scrolls, so the keyboard must be able to reach it. */
export function PostText({ html }: { html: string }): ReactElement {
  return (
    <RichText html={html.replaceAll('<table>', '<table tabindex="0">')} className={styles.text} />
  );
}
