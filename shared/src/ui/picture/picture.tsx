import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import styles from './picture.module.css';

export interface PictureProps extends ComponentProps<'img'> {
  src: string;
  alt: string;
}

/** An image that says so when it cannot be loaded. */
export function Picture({ src, alt, className, ...rest }: PictureProps): ReactElement {
  const [broken, setBroken] = useState<string>();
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
