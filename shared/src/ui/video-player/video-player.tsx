import type { Video } from '@brushwork/contracts/api/videos';
import type { ReactElement } from 'react';
import styles from './video-player.module.css';

/** The browser's own player. With a cover picture, it fetches nothing until it is played. */
export function VideoPlayer({ label, video }: { label: string; video: Video }): ReactElement {
  const { video_url, video_caption_url, video_button_url } = video;
  return (
    // biome-ignore lint/a11y/useMediaCaption: the track is there whenever captions were uploaded.
    <video
      key={video_url}
      className={styles.player}
      aria-label={label}
      src={video_url}
      poster={video_button_url ?? undefined}
      preload={video_button_url ? 'none' : 'metadata'}
      controls
      playsInline
    >
      {video_caption_url && (
        <track
          key={video_caption_url}
          kind="captions"
          label="Captions"
          src={video_caption_url}
          default
        />
      )}
    </video>
  );
}
