import type { Work } from '@brushwork/contracts/api/works';
import { Frame, IconButton, Picture } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import {
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useRef,
} from 'react';
import { canvasRatio } from '../works/work-facts';
import { WorkLabel } from '../works/work-label';
import styles from './carousel.module.css';

/** As long as a slide takes, so that a double click moves one work. */
const MOVE_LOCK_MS = 250;
const SWIPE_PIXELS = 40;

interface CarouselProps {
  /** Newest first. */
  works: readonly Work[];
  shown: Work;
  onShow: (id: number) => void;
  /** The shown work's canvas. */
  children: ReactNode;
}

export function Carousel({ works, shown, onShow, children }: CarouselProps): ReactElement {
  const index = works.indexOf(shown);
  const lastMove = useRef(Number.NEGATIVE_INFINITY);
  const swipeStart = useRef<number>(null);

  function move(step: number, time: number): void {
    const target = works[index + step];
    if (!target || time - lastMove.current < MOVE_LOCK_MS) return;
    lastMove.current = time;
    onShow(target.id);
  }

  function startSwipe(event: PointerEvent): void {
    swipeStart.current = event.clientX;
  }

  function endSwipe(event: PointerEvent): void {
    const distance = (swipeStart.current ?? event.clientX) - event.clientX;
    swipeStart.current = null;
    if (Math.abs(distance) >= SWIPE_PIXELS) move(Math.sign(distance), event.timeStamp);
  }

  function arrow(step: number, label: string, icon: ReactNode): ReactNode {
    return (
      works.length > 1 && (
        <IconButton
          variant="secondary"
          className={styles.arrow}
          label={label}
          icon={icon}
          aria-disabled={!works[index + step]}
          onClick={(event) => move(step, event.timeStamp)}
        />
      )
    );
  }

  return (
    <section className={styles.wall} aria-label="Your paintings" aria-roledescription="carousel">
      <div
        className={styles.stage}
        onPointerDown={startSwipe}
        onPointerUp={endSwipe}
        onDragStartCapture={(event) => event.preventDefault()}
      >
        {works.map(
          (work, place) =>
            Math.abs(place - index) <= 1 && (
              <Slide key={work.id} work={work} offset={place - index}>
                {work === shown && children}
              </Slide>
            ),
        )}
      </div>
      <div className={styles.caption}>
        {arrow(-1, 'Newer work', <ChevronLeft />)}
        <div className={styles.label} aria-live="polite">
          <WorkLabel work={shown} />
        </div>
        {arrow(1, 'Older work', <ChevronRight />)}
      </div>
    </section>
  );
}

interface SlideProps {
  work: Work;
  /** -1, 0 or 1: places from the middle. */
  offset: number;
  children: ReactNode;
}

function Slide({ work, offset, children }: SlideProps): ReactElement {
  const ratio = canvasRatio(work.aspect);
  const isNeighbour = offset !== 0;
  // The thumbnail shows the whole painting, which would give away an unfinished one.
  const preview = work.user_completed ? work.thumbnail : isNeighbour && work.outline;
  return (
    <div
      className={clsx(styles.slide, isNeighbour && styles.neighbour)}
      style={{ '--offset': offset, '--ratio': ratio } as CSSProperties}
      inert={isNeighbour}
    >
      <Frame src={work.frame_image?.url} ratio={ratio}>
        {preview && <Picture src={preview.url} alt="" />}
        {children}
      </Frame>
    </div>
  );
}
