import type { Studio } from '@brushwork/contracts/api/works';
import { usePageTitle, useQuery } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { BelowStudio } from '../below-studio/below-studio';
import { QueryFallback } from '../loading/query-fallback';
import { useStockUp } from '../offline/stock-up';
import { useShownStudio } from '../offline/waiting-logs';
import { studioQuery } from '../works/queries';
import { StudioRoom } from './studio-room';

const POLL_MS = 15_000;
const PAINTING_POLL_MS = 1500;

/** The socket brings changes at once. Polling covers for it when it is down. */
function pollInterval(studio: Studio | undefined): number | false {
  if (studio?.works.some((work) => work.status === 'painting')) return PAINTING_POLL_MS;
  return studio?.works.some((work) => !work.completed) ? POLL_MS : false;
}

export function StudioScreen(): ReactElement {
  usePageTitle('Studio');
  const studio = useQuery({
    ...studioQuery,
    refetchInterval: (query) => pollInterval(query.state.data),
  });
  const shown = useShownStudio(studio.data);
  useStockUp();

  if (shown) {
    return (
      <>
        <StudioRoom studio={shown} />
        <BelowStudio />
      </>
    );
  }
  return (
    <Page>
      <h1 className="visually-hidden">Studio</h1>
      <QueryFallback what="The Studio" queries={[studio]} />
    </Page>
  );
}
