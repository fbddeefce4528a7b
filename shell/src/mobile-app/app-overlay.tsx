import { useQuery } from '@brushwork/shared/platform';
import { Dialog, RichText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { contentQuery } from '../content/content-query';
import styles from './mobile-app.module.css';
import { StoreLinks } from './store-links';

export function AppOverlay({ onClose }: { onClose: () => void }): ReactElement {
  const { data, isPending } = useQuery(contentQuery('mobile_overlay'));
  const [text] = data ?? [];
  return (
    <Dialog open={!isPending} onClose={onClose} size="small" title={text?.title || 'Mobile App'}>
      <div className={styles.overlay}>
        {text && <RichText html={text.content_html} />}
        <StoreLinks />
      </div>
    </Dialog>
  );
}
