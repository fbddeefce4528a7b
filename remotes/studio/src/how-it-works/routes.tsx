import {
  Link,
  Navigate,
  type RouteObject,
  useLocation,
  usePageTitle,
  usePromotion,
} from '@brushwork/shared/platform';
import { Alert, buttonClass, Page, RichText } from '@brushwork/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useContent } from '../content/use-content';
import { QueryFallback } from '../loading/query-fallback';
import styles from './how-it-works.module.css';
import { Triptych } from './triptych';
import { Videos } from './videos';

function HowItWorksScreen(): ReactElement {
  usePageTitle('How It Works');
  const { flags, has_started, has_logging_ended } = usePromotion();
  const help = useContent('logging');
  const standsInForLogging = useLocation().pathname.startsWith('/activity-prestart');

  if (standsInForLogging && has_started) return <Navigate to="/activities" replace />;
  return (
    <Page title="How It Works" width="medium">
      {!has_started && <Unavailable reason="not_started" />}
      {has_logging_ended && <Unavailable reason="ended" />}
      <Triptych />
      {help.data ? (
        <ol className={styles.steps}>
          {help.data.map(({ id, title, content_html }) => (
            <li key={id}>
              <h2>{title}</h2>
              <RichText html={content_html} />
            </li>
          ))}
        </ol>
      ) : (
        <QueryFallback what="How It Works" queries={[help]} />
      )}
      {flags.is_video_enabled && <Videos />}
      {help.data && (
        <Link
          className={`${buttonClass('primary')} ${styles.onward}`}
          to={has_started ? '/activities' : '/home'}
        >
          {has_started ? 'Go to Logging' : 'Go to the Studio'}
          <ArrowRight />
        </Link>
      )}
    </Page>
  );
}

function Unavailable({ reason }: { reason: 'not_started' | 'ended' }): ReactNode {
  const content = useContent('unavailable_how_it_works');
  if (!content.data)
    return content.isError && <QueryFallback what="This guide" queries={[content]} />;
  const item = content.data.find(({ key }) => key === reason);
  return (
    item && (
      <Alert title={item.title}>
        <RichText html={item.content_html} />
      </Alert>
    )
  );
}

export const routes: RouteObject[] = [{ index: true, Component: HowItWorksScreen }];
