import type { Person } from '@brushwork/contracts/api/users';
import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { usePromotion } from '@brushwork/shared/platform';
import { Button, Dialog } from '@brushwork/shared/ui';
import { Tag } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { PeoplePicker } from '../people/people-picker';

interface TagButtonProps {
  tagged: Person[];
  onChange: (tagged: Person[]) => void;
}

export function TagButton({ tagged, onChange }: TagButtonProps): ReactElement {
  const friends = usePromotion().friend_label_plural.toLowerCase();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="quiet" icon={<Tag />} onClick={() => setIsOpen(true)}>
        Tag {friends}
      </Button>
      <Dialog
        open={isOpen}
        size="small"
        title={`Tag ${friends}`}
        footer={<Button onClick={close}>Done</Button>}
        onClose={close}
      >
        <PeoplePicker
          friendsOnly
          label={`Search your ${friends}`}
          chosen={tagged}
          max={WALL_LIMITS.tagsPerPost}
          onChange={onChange}
        />
      </Dialog>
    </>
  );
}
