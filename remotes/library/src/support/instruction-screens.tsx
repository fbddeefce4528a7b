import { Link, usePageTitle, useParams } from '@brushwork/shared/platform';
import { EmptyState, Page, RichText } from '@brushwork/shared/ui';
import { BookOpen, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useContent, useContentItem } from '../loading/content';
import { Loaded } from '../loading/loaded';
import { OpenedItem } from '../reading/opened-item';
import { HelpTabs } from './help-tabs';
import styles from './support.module.css';

const ALL_INSTRUCTIONS = { to: '/support/instructions', label: 'All Instructions' };

export function InstructionsScreen(): ReactElement {
  usePageTitle('Instructions');
  return (
    <Loaded query={useContent('instruction_pages')} name="Instructions">
      {(pages) =>
        pages.length === 0 ? (
          <EmptyState icon={<BookOpen />} title="No instructions yet" />
        ) : (
          <ul className={styles.panel}>
            {pages.map(({ id, title, summary }) => (
              <li key={id}>
                <Link to={`${ALL_INSTRUCTIONS.to}/${id}`} className={styles.row}>
                  <span>
                    {title} <span className={styles.summary}>{summary}</span>
                  </span>
                  <ChevronRight size={20} />
                </Link>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

export function InstructionScreen(): ReactElement {
  const page = useContentItem(Number(useParams().id));
  return (
    <Page width="medium">
      <HelpTabs />
      <OpenedItem query={page} name="Page" instead={ALL_INSTRUCTIONS}>
        {({ title, content_html }) => (
          <>
            <h1>{title}</h1>
            <RichText html={content_html} />
          </>
        )}
      </OpenedItem>
    </Page>
  );
}
