import type { SlotProps } from '@brushwork/contracts/slots';
import { useTags } from '@brushwork/shared/platform';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './comments.module.css';
import { Thread } from './thread';

const COMMENTS_AT_FIRST = 5;

export function CommentsPanel({ subject, id }: SlotProps['comments']): ReactElement {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className={styles.panel}>
      <h2 id={headingId}>Comments</h2>
      <Thread
        key={`${subject}:${id}`}
        wallable={{ wallable_type: subject, wallable_id: id }}
        limit={COMMENTS_AT_FIRST}
        hasForm
      />
    </section>
  );
}

/** Comments are part of the wall, and go when it is switched off. */
export function Fill(props: SlotProps['comments']): ReactNode {
  const tags = useTags();
  const isOffered = tags.includes('SignedIn') && tags.includes('is_wall_enabled');
  return isOffered && <CommentsPanel {...props} />;
}
