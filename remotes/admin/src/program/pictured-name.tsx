import type { ReactElement, ReactNode } from 'react';
import styles from './program.module.css';

interface PicturedNameProps {
  image: { url: string } | null;
  children: ReactNode;
}

/** A row's name, beside its picture. */
export function PicturedName({ image, children }: PicturedNameProps): ReactElement {
  return (
    <div className={styles.pictured}>
      {image ? <img src={image.url} alt="" loading="lazy" /> : <span />}
      <div>{children}</div>
    </div>
  );
}
