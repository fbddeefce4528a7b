import type { Work } from '@brushwork/contracts/api/works';
import { CANVAS_SIZES } from '@brushwork/contracts/painting';
import { Frame, Picture } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './expert.module.css';

export const GALLERY_KEY = ['social', 'expert', 'gallery'] as const;

export const titleOf = (work: Work): string => work.title || work.picture_name || 'Untitled';

interface FramedWorkProps {
  work: Work;
  /** Without one, the canvas is bare. */
  image: { url: string } | null;
  alt: string;
}

export function FramedWork({ work, image, alt }: FramedWorkProps): ReactElement {
  const { width, height } = CANVAS_SIZES[work.aspect];
  return (
    <Frame
      src={work.frame_image?.url}
      ratio={width / height}
      className={height > width ? styles.tall : undefined}
    >
      {image && <Picture src={image.url} alt={alt} loading="lazy" />}
    </Frame>
  );
}
