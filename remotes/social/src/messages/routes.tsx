import {
  type RouteObject,
  usePageTitle,
  useSearchParams,
  useTags,
} from '@brushwork/shared/platform';
import { Button, EmptyState, Page } from '@brushwork/shared/ui';
import { Lock, MessagesSquare, SquarePen } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { ConversationList } from './conversation-list';
import styles from './messages.module.css';
import { NewThread } from './new-thread';
import { NewMessageDialog } from './people-dialogs';
import { Thread } from './thread';

function idsIn(text: string | null): number[] {
  const ids = text?.split(',').filter((part) => /^[1-9]\d{0,8}$/.test(part)) ?? [];
  return [...new Set(ids.map(Number))].toSorted((a, b) => a - b);
}

/** Two panes, of which a phone shows one at a time. */
function MessagesScreen(): ReactElement {
  usePageTitle('Messages');
  const screen = useRef<HTMLDivElement>(null);
  const [params] = useSearchParams();
  const [isChoosing, setIsChoosing] = useState(false);
  const [openId] = idsIn(params.get('conversation'));
  const recipients = idsIn(params.get('recipient'));

  // It fills the window below whatever the shell puts above it, such as a banner.
  useLayoutEffect(() => {
    const fit = (): void => {
      const top = (screen.current?.getBoundingClientRect().top ?? 0) + window.scrollY;
      screen.current?.style.setProperty('--above', `${top}px`);
    };
    fit();
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  function pane(): ReactNode {
    if (openId) return <Thread key={openId} id={openId} />;
    if (recipients.length > 0) return <NewThread key={recipients.join()} ids={recipients} />;
    return (
      <EmptyState icon={<MessagesSquare />} title="Choose a conversation">
        Only the people in a conversation can read it.
      </EmptyState>
    );
  }

  return (
    <div ref={screen} className={styles.screen} data-thread={Boolean(openId ?? recipients[0])}>
      <div className={styles.sidebar}>
        <div className={styles.bar}>
          <h1>Messages</h1>
          <Button icon={<SquarePen />} aria-label="New message" onClick={() => setIsChoosing(true)}>
            New
          </Button>
        </div>
        <ConversationList openId={openId} />
      </div>
      <div className={styles.pane}>{pane()}</div>
      {isChoosing && <NewMessageDialog onClose={() => setIsChoosing(false)} />}
    </div>
  );
}

function OwnMessages(): ReactElement {
  if (!useTags().includes('Impersonated')) return <MessagesScreen />;
  return (
    <Page title="Messages">
      <EmptyState icon={<Lock />} title="Messages are private">
        They stay hidden while you are impersonating.
      </EmptyState>
    </Page>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: OwnMessages }];
