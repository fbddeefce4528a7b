import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import styles from './picture.module.css';

export interface PictureProps extends ComponentProps<'img'> {
  src: string;
  alt: string;
  /** For a picture that only decorates: what to show in place of the message. */
  fallback?: ReactNode;
}

/** An image that says so when it cannot be loaded. */
export function Picture({ src, alt, className, fallback, ...rest }: PictureProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  if (broken === src && fallback !== undefined) return fallback;
  if (broken === src) {
    return (
      <span className={clsx(styles.missing, className)}>
        <ImageOff size={20} />
        Image couldn't be loaded
      </span>
    );
  }
  return (
    <img
      {...rest}
      src={src}
      alt={alt}
      className={className}
      decoding="async"
      onError={() => setBroken(src)}
    />
  );
}
