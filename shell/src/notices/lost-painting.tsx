import { useQuery, useSession } from '@brushwork/shared/platform';
import { Frame, Picture, RichText } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { contentQuery } from '../content/content-query';
import styles from './notice.module.css';

/** One of the promotion's `404` items, picked at random, hung with its label. Or an empty frame. */
export function LostPainting(): ReactElement {
  const [chance] = useState(Math.random);
  const { data: items = [] } = useQuery({
    ...contentQuery('404'),
    enabled: useSession().host !== 'unknown',
    meta: { isOptional: true },
  });
  const item = items[Math.floor(chance * items.length)];

  return (
    <figure className={styles.painting}>
      <Frame ratio={4 / 3} className={styles.hung}>
        {item?.image && <Picture src={item.image.url} alt="" />}
      </Frame>
      <figcaption>
        <strong>{item?.title}</strong>
        <p>{item?.summary}</p>
        {item?.content_html && <RichText html={item.content_html} />}
      </figcaption>
    </figure>
  );
}
