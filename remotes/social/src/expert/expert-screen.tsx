import type { ExpertPromotion } from '@brushwork/contracts/api/experts';
import { EXPERT_PATH, WALL_LIMITS } from '@brushwork/contracts/wall';
import {
  errorMessage,
  Navigate,
  NavLink,
  useNavigate,
  usePageTitle,
  useParams,
  useQuery,
} from '@brushwork/shared/platform';
import { EmptyState, ErrorState, LoadingState, Page, Tabs, tabClass } from '@brushwork/shared/ui';
import { MessageSquareOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { NO_POSTS } from '../wall/views';
import { Wall } from '../wall/wall';
import { Gallery } from './gallery';
import { PromotionPicker } from './promotion-picker';

const SECTIONS = {
  posts: 'My Posts',
  walls: 'Promotion Walls',
  galleries: 'Galleries',
};
type Section = keyof typeof SECTIONS;

const NONE_OF_MINE = {
  title: 'You have not posted here yet',
  text: 'Everyone in this promotion sees what you write, marked as an expert’s.',
};

const pathTo = (section: string, id: number): string => `${EXPERT_PATH}/${section}/${id}`;

export function ExpertScreen({ section }: { section: Section }): ReactElement {
  usePageTitle(SECTIONS[section]);
  const { data, error, refetch } = useQuery({
    queryKey: ['social', 'expert', 'promotions'],
    queryFn: () => api('GET /api/wall_expert/promotions'),
  });
  return (
    <Page title={section === 'galleries' ? 'Expert Galleries' : 'Expert Wall'} width="medium">
      {data && <Chosen section={section} promotions={data.data} />}
      {!data && error && <ErrorState message={errorMessage(error)} onRetry={refetch} />}
      {!data && !error && <LoadingState />}
    </Page>
  );
}

interface ChosenProps {
  section: Section;
  promotions: ExpertPromotion[];
}

function Chosen({ section, promotions }: ChosenProps): ReactElement {
  const navigate = useNavigate();
  const params = useParams();
  const named = promotions.find(({ id }) => String(id) === params.id);
  const promotion = named ?? promotions.find(({ is_running }) => is_running) ?? promotions[0];

  if (!promotion) {
    return (
      <EmptyState icon={<MessageSquareOff />} title="No promotion is open">
        Its wall shows here once one is.
      </EmptyState>
    );
  }
  if (!named) return <Navigate to={pathTo(section, promotion.id)} replace />;

  return (
    <>
      <PromotionPicker
        promotions={promotions}
        chosen={promotion}
        onChoose={(id) => navigate(pathTo(section, id))}
      />
      <Tabs label="Views">
        {Object.entries(SECTIONS).map(([key, label]) => (
          <NavLink key={key} to={pathTo(key, promotion.id)} className={tabClass}>
            {label}
          </NavLink>
        ))}
      </Tabs>
      <SectionBody key={`${section}:${promotion.id}`} section={section} promotion={promotion} />
    </>
  );
}

interface SectionBodyProps {
  section: Section;
  promotion: ExpertPromotion;
}

function SectionBody({ section, promotion }: SectionBodyProps): ReactElement {
  if (section === 'galleries') return <Gallery promotion={promotion} />;
  if (!promotion.is_wall_enabled) {
    return <EmptyState icon={<MessageSquareOff />} title="This promotion has no wall" />;
  }
  const isMine = section === 'posts';
  return (
    <Wall
      view={{
        wallable_id: promotion.id,
        filter: isMine ? 'my' : 'all',
        page_size: WALL_LIMITS.expertPageSize,
      }}
      empty={isMine ? NONE_OF_MINE : NO_POSTS}
      hasComposer
    />
  );
}
