import { clsx } from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import styles from './frame.module.css';

export interface FrameProps {
  /** A nine-slice image whose outer quarter is the moulding. Without one, the frame is plain. */
  src?: string | null;
  /** The canvas's width divided by its height. Default: 1. */
  ratio?: number;
  className?: string;
  /** Stretched to fill the canvas. */
  children?: ReactNode;
}

/** A framed canvas on a wall. It fills its parent's width; moulding and shadow scale with it. */
export function Frame({ src, ratio = 1, className, children }: FrameProps): ReactElement {
  const style = { '--ratio': ratio, '--moulding-image': src ? `url("${src}")` : 'none' };
  return (
    <span className={clsx(styles.frame, className)} style={style as CSSProperties}>
      <span className={styles.moulding}>
        <span className={styles.canvas}>{children}</span>
      </span>
    </span>
  );
}
