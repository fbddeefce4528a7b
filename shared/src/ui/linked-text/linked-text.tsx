import type { ReactNode } from 'react';

/** Plain text whose web addresses are links. */
export function LinkedText({ text }: { text: string }): ReactNode {
  // Splitting on a captured pattern leaves the addresses at the odd places.
  return text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]])/).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <a key={place} href={part} rel="noreferrer">
        {part}
      </a>
    ),
  );
}
