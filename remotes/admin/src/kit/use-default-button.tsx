import type { ReactElement } from 'react';
import { ActionButton } from './action-button';

interface UseDefaultButtonProps {
  about: string;
  /** Drops the promotion's copy. */
  write: () => Promise<unknown>;
  /** Whether the copy holds a position in a list, which goes with it. */
  hasPosition?: boolean;
}

/** For an inherited item that this promotion has changed. */
export function UseDefaultButton({
  about,
  write,
  hasPosition,
}: UseDefaultButtonProps): ReactElement {
  const lost = `This promotion's changes to “${about}” will be lost${hasPosition ? ', and it will return to its default position' : ''}.`;
  return (
    <ActionButton
      label="Use default"
      about={about}
      write={write}
      success="The default is back."
      failure="Could not reset to default"
      confirm={{ title: 'Go back to the default?', text: lost }}
    />
  );
}
