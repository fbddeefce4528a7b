import type { ContentItem } from '@brushwork/contracts/api/content';
import { matcherFor } from '@brushwork/contracts/text-search';
import { Link, usePageTitle } from '@brushwork/shared/platform';
import { buttonClass, EmptyState, RichText } from '@brushwork/shared/ui';
import { ChevronDown, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useContent } from '../loading/content';
import { Loaded } from '../loading/loaded';
import { SearchField } from '../shelf/search-field';
import styles from './support.module.css';

function wordsIn(html: string): string {
  return new DOMParser().parseFromString(html, 'text/html').body.textContent ?? '';
}

const groupOf = ({ group }: ContentItem): string => group || 'General';

export function FaqsScreen(): ReactElement {
  usePageTitle('FAQs');
  const faqs = useContent('faqs');
  const [search, setSearch] = useState('');
  const matches = matcherFor(search);
  const found = faqs.data?.filter((faq) => matches([faq.title, wordsIn(faq.content_html)])) ?? [];

  return (
    <>
      <div className={styles.searching}>
        <SearchField label="Search questions" value={search} onChange={setSearch} />
        <p role="status">
          {search && faqs.data && `${found.length} ${found.length === 1 ? 'match' : 'matches'}`}
        </p>
      </div>
      <Loaded query={faqs} name="FAQs">
        {() => (found.length === 0 ? <NoAnswer /> : <Answers faqs={found} />)}
      </Loaded>
    </>
  );
}

function NoAnswer(): ReactElement {
  const ask = (
    <Link to="/support/contact" className={buttonClass('secondary')}>
      Ask your question
    </Link>
  );
  return (
    <EmptyState icon={<SearchX />} title="No answers found" action={ask}>
      Try another word, or write to the people who run your program.
    </EmptyState>
  );
}

function Answers({ faqs }: { faqs: ContentItem[] }): ReactElement {
  return (
    <>
      {[...new Set(faqs.map(groupOf))].map((group) => (
        <section key={group} className={styles.group}>
          <h2>{group}</h2>
          <div className={styles.panel}>
            {faqs
              .filter((faq) => groupOf(faq) === group)
              .map(({ id, title, content_html }) => (
                <details key={id} open={faqs.length === 1}>
                  <summary className={styles.row}>
                    {title}
                    <ChevronDown size={20} />
                  </summary>
                  <RichText html={content_html} className={styles.answer} />
                </details>
              ))}
          </div>
        </section>
      ))}
      <p className={styles.note}>
        Still stuck? Read the <Link to="/support/instructions">step-by-step instructions</Link>, or{' '}
        <Link to="/support/contact">send a message</Link>.
      </p>
    </>
  );
}
