import { useLocation } from '@brushwork/shared/platform';
import { type MouseEvent, type RefObject, useEffect, useRef, useState } from 'react';

const CARD_LINKS = 'li a';

/** The card that was last opened, and the history entry that showed its list. */
let lastVisit: { entry: string; index: number } | undefined;

interface CardFocus {
  /** Props for the element around the cards. */
  list: { ref: RefObject<HTMLDivElement | null>; onClick: (event: MouseEvent) => void };
  /** Moves the focus to a card, as soon as that card is there. */
  focusCard: (index: number) => void;
}

/**
 * Keeps a reader's place in a long list. Back returns to the card that they opened: the browser
 * tries to restore the place before the list is drawn, when the page is still too short.
 */
export function useCardFocus(cardCount: number): CardFocus {
  const ref = useRef<HTMLDivElement>(null);
  const entry = useLocation().key;
  const [wanted, setWanted] = useState(lastVisit?.entry === entry ? lastVisit.index : undefined);

  useEffect(() => {
    if (wanted === undefined || wanted >= cardCount) return;
    ref.current?.querySelectorAll<HTMLElement>(CARD_LINKS)[wanted]?.focus();
    setWanted(undefined);
  }, [wanted, cardCount]);

  function onClick({ currentTarget, target }: MouseEvent): void {
    const links: EventTarget[] = [...currentTarget.querySelectorAll(CARD_LINKS)];
    const index = links.indexOf(target);
    if (index >= 0) lastVisit = { entry, index };
  }

  return { list: { ref, onClick }, focusCard: setWanted };
}
