import type { SlotProps } from '@brushwork/contracts/slots';
import { useTags } from '@brushwork/shared/platform';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import styles from './people.module.css';
import { PersonCard } from './person-card';

/** A person's name, which opens their card. It fits inside a line of text. */
export function PersonName({ userId, name }: SlotProps['user.card']): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const tags = useTags();
  if (!tags.includes('SignedIn') || !tags.includes('PromotionHost')) return name;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.nameButton}
        onClick={() => setIsOpen(true)}
      >
        {name}
      </button>
      {isOpen &&
        createPortal(
          <PersonCard userId={userId} name={name} onClose={() => setIsOpen(false)} />,
          document.body,
        )}
    </>
  );
}

export { PersonName as Fill };
