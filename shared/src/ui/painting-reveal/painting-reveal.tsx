import type { SegmentMap } from '@brushwork/contracts/painting';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Easel } from './easel';
import styles from './painting-reveal.module.css';
import { playWhileVisible } from './play-while-visible';

const MILLISECONDS_PER_SEGMENT = 750;
const FAILURE = "Image couldn't be loaded";

export interface PaintingRevealProps {
  outlineUrl: string;
  paintingUrl: string;
  segments: SegmentMap;
  /** Segments already watched, which are shown at once. */
  revealed: number;
  /** Segments earned. Those past `revealed` are brushed in, one after another. */
  available: number;
  /** Called as each segment finishes, with the new count. */
  onRevealed?: (count: number) => void;
  /** The accessible name. */
  label: string;
}

/** A pencil outline with the earned parts of its painting brushed in over it. */
export function PaintingReveal(props: PaintingRevealProps): ReactElement {
  // Another painting starts afresh.
  return <Reveal key={`${props.outlineUrl} ${props.paintingUrl}`} {...props} />;
}

function Reveal(props: PaintingRevealProps): ReactElement {
  const { outlineUrl, paintingUrl, revealed, available, onRevealed, label } = props;
  // A refetch gives an equal map a new identity, which must not restart the brush.
  const [map] = useState(props.segments);
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const [painting, setPainting] = useState<HTMLImageElement>();
  const [outlineLoaded, setOutlineLoaded] = useState(false);
  const [failed, setFailed] = useState(false);
  const [easel, setEasel] = useState<Easel>();

  // The most that has ever been seen, so that nothing is brushed in twice.
  const [watched, setWatched] = useState(revealed);
  if (revealed > watched) setWatched(revealed);
  const earned = Math.max(0, Math.min(available, map.segments.length));
  const shown = Math.min(watched, earned);
  const brushing = shown < earned;
  const complete = easel !== undefined && shown === map.segments.length;

  useEffect(() => {
    if (!canvas || !painting || !outlineLoaded) return;
    // The first paint is long work on a slow phone, so the page and the outline are drawn before it.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => setEasel(new Easel(canvas, painting, map)));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [canvas, painting, outlineLoaded, map]);

  const finishSegment = useEffectEvent((count: number): void => {
    setWatched((before) => Math.max(before, count));
    onRevealed?.(count);
  });

  useEffect(() => {
    if (!easel) return;
    easel.show(shown);
    if (!brushing) return;
    const still = window.matchMedia('(prefers-reduced-motion: reduce)').matches;
    return playWhileVisible(MILLISECONDS_PER_SEGMENT, (progress) => {
      if (!still) easel.brushNext(progress);
      if (progress === 1) finishSegment(shown + 1);
    });
  }, [easel, shown, brushing]);

  return (
    <div
      className={styles.reveal}
      style={{ aspectRatio: `${map.width} / ${map.height}` }}
      role="img"
      aria-label={failed ? `${label}. ${FAILURE}` : label}
      data-testid="painting-reveal"
      data-revealed={shown}
    >
      {failed ? (
        <p className={styles.failure}>{FAILURE}</p>
      ) : (
        <>
          <img
            className={styles.layer}
            src={outlineUrl}
            alt=""
            onLoad={() => setOutlineLoaded(true)}
            onError={() => setFailed(true)}
          />
          <canvas className={styles.layer} ref={setCanvas} />
          <img
            className={styles.layer}
            src={paintingUrl}
            alt=""
            hidden={!complete}
            onLoad={(event) => setPainting(event.currentTarget)}
            onError={() => setFailed(true)}
          />
        </>
      )}
    </div>
  );
}
