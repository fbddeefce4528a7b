import { type CSSProperties, type ReactElement, useState } from 'react';
import styles from './avatar.module.css';

export interface AvatarProps {
  name: string;
  src?: string | null;
  /** In pixels. Default: 36. */
  size?: number;
}

function initials(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => [...word].slice(0, 1));
  return (letters.length > 2 ? [letters[0], letters.at(-1)] : letters).join('');
}

/** A person's photo or initials. It is decoration: their name belongs beside it. */
export function Avatar({ name, src, size = 36 }: AvatarProps): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span
      className={styles.avatar}
      style={{ '--size': `${size}px` } as CSSProperties}
      aria-hidden="true"
    >
      {src && src !== broken ? (
        <img src={src} alt="" loading="lazy" onError={() => setBroken(src)} />
      ) : (
        initials(name)
      )}
    </span>
  );
}
