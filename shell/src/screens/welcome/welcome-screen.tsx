import type { Promotion } from '@brushwork/contracts/api/promotions';
import {
  errorMessage,
  Outlet,
  usePageTitle,
  useQuery,
  useSession,
} from '@brushwork/shared/platform';
import { ErrorState, Frame, formatDay, Page, Picture, RichText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { AddToCalendar } from '../../accounts/add-to-calendar';
import { wordsQuery } from '../../accounts/api';
import frame from './frame.webp';
import { SignInForm } from './sign-in-form';
import { AfterLaunch, BeforeLaunch } from './ways-in';
import styles from './welcome.module.css';
import { WelcomeVideo } from './welcome-video';

function PromotionWelcome({ promotion }: { promotion: Promotion }): ReactElement {
  const isLaunched = useSession().tags.includes('Launched');
  const words = wordsQuery(promotion.id, isLaunched ? 'welcome' : 'countdown');
  const { data: content, error, refetch } = useQuery(words);
  return (
    <Page className={styles.welcome}>
      <div className={styles.wall}>
        <Frame src={frame} ratio={4 / 3} className={styles.painting}>
          {content?.image && <Picture src={content.image.url} alt="" fetchPriority="high" />}
        </Frame>
        <p className={styles.plaque}>
          <strong>{promotion.organization.name}</strong>
          {formatDay(promotion.starts_on, 'date')} to {formatDay(promotion.ends_on, 'date')}
        </p>
      </div>
      <header className={styles.heading}>
        <h1>{content?.title || `Welcome to ${promotion.program_name}`}</h1>
        {content?.summary && <p>{content.summary}</p>}
      </header>
      {isLaunched ? <AfterLaunch promotion={promotion} /> : <BeforeLaunch promotion={promotion} />}
      <div className={styles.about}>
        {content?.content_html && <RichText html={content.content_html} />}
        {error && !content && <ErrorState message={errorMessage(error)} onRetry={refetch} />}
        {promotion.flags.is_video_enabled && <WelcomeVideo />}
        <AddToCalendar promotion={promotion} />
      </div>
      <Outlet />
    </Page>
  );
}

export function WelcomeScreen(): ReactElement {
  const { promotion } = useSession();
  usePageTitle('Welcome');
  if (promotion) return <PromotionWelcome promotion={promotion} />;
  return (
    <Page
      width="narrow"
      className={styles.dashboard}
      title="Welcome to the dashboard"
      lead="For the coordinators and staff who run a program. Participants log in at their program's own address."
    >
      <SignInForm />
      <Outlet />
    </Page>
  );
}
