import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Within this many pixels of the end, the reader is following the conversation. */
const FOLLOWING = 80;

/**
 * For a scroller that is laid out from its end, where 0 is the newest message. It goes there when
 * the user sends, and stays put for someone who is reading further up when a message arrives.
 */
export function useReadingPlace(
  newestId: number | undefined,
  newestUnsentKey: string | undefined,
): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const last = useRef({ newestId, height: 0 });

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    if (newestId !== last.current.newestId && element.scrollTop < -FOLLOWING) {
      element.scrollTop -= element.scrollHeight - last.current.height;
    }
    last.current = { newestId, height: element.scrollHeight };
  });

  useLayoutEffect(() => {
    if (newestUnsentKey) scroller.current?.scrollTo({ top: 0 });
  }, [newestUnsentKey]);

  return scroller;
}
