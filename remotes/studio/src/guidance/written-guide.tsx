import { Button, Dialog, RichText } from '@brushwork/shared/ui';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useContent } from '../content/use-content';
import styles from './guidance.module.css';
import { Mascot } from './mascot';
import { type Pointing, Popover } from './popover';

/** A dialog, or a popover that points at what it explains. */
export type GuideLook = 'dialog' | Pointing;

interface WrittenGuideProps {
  guide: string;
  look: GuideLook;
  onShown: () => void;
  onDismiss: () => void;
}

/** Shows a guide's editable words. Without them it steps aside, unseen. */
export function WrittenGuide({ guide, look, onShown, onDismiss }: WrittenGuideProps): ReactNode {
  const content = useContent('popup_tooltips');
  const item = content.data?.find(({ key }) => key === guide);
  const settle = useEffectEvent(() => (item ? onShown() : onDismiss()));
  const hasLoaded = !content.isPending;
  useEffect(() => {
    if (hasLoaded) settle();
  }, [hasLoaded]);

  if (!item) return null;
  const words = <RichText html={item.content_html} />;
  if (look !== 'dialog') {
    return (
      <Popover title={item.title} points={look} onDismiss={onDismiss}>
        {words}
      </Popover>
    );
  }
  return (
    <Dialog
      open
      size="small"
      title={item.title}
      onClose={onDismiss}
      footer={<Button onClick={onDismiss}>Let's begin</Button>}
    >
      <div className={styles.welcome}>
        <Mascot size={96} />
        {words}
      </div>
    </Dialog>
  );
}
