import type { Work } from '@brushwork/contracts/api/works';
import {
  errorMessage,
  Link,
  Navigate,
  NavLink,
  useLocation,
  usePageTitle,
  useParams,
  usePromotion,
  useTags,
  useUser,
} from '@brushwork/shared/platform';
import {
  Alert,
  Button,
  buttonClass,
  EmptyState,
  Frame,
  Page,
  Tabs,
  tabClass,
} from '@brushwork/shared/ui';
import { Download, Images, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import { Mascot } from '../guidance/mascot';
import { QueryFallback } from '../loading/query-fallback';
import { canvasRatio, titleOf } from '../works/work-facts';
import { type GalleryFilter, galleryFilters } from './filters';
import styles from './gallery-screen.module.css';
import { useGallery } from './queries';
import { Thumbnail } from './thumbnail';
import { WorkDialog } from './work-dialog';

export function GalleryScreen(): ReactElement {
  usePageTitle('Art Gallery');
  const { search } = useLocation();
  const params = useParams();
  const filters = galleryFilters(usePromotion(), useUser(), useTags());
  const filter = filters.find(({ key }) => key === params.filter);

  if (!filter) return <Navigate to={`/art-gallery/all${search}`} replace />;
  return (
    <Page title="Art Gallery">
      <Tabs label="Galleries">
        {filters.map(({ key, label }) => (
          <NavLink key={key} to={`/art-gallery/${key}`} className={tabClass}>
            {label}
          </NavLink>
        ))}
      </Tabs>
      <GalleryWall filter={filter} />
    </Page>
  );
}

const isInArchive = (work: Work): boolean => work.user_completed && work.status === 'ready';

function GalleryWall({ filter }: { filter: GalleryFilter }): ReactElement {
  const { flags } = usePromotion();
  const gallery = useGallery(filter);
  const dialog = useDialogParam('work');
  const works = gallery.data;
  const openId = Number(dialog.value);
  const toStudio = (
    <Link className={buttonClass('primary')} to="/home">
      Go to the Studio
    </Link>
  );

  return (
    <>
      {!works && <QueryFallback what="The gallery" queries={[gallery]} />}
      {works?.length === 0 && (
        <EmptyState
          icon={flags.is_mascot_hidden ? <Images /> : <Mascot size={56} />}
          title={filter.empty.title}
          action={toStudio}
        >
          {filter.empty.text}
        </EmptyState>
      )}
      {works && works.length > 0 && (
        <ul className={styles.wall} aria-label={filter.label}>
          {works.map((work) => (
            <HungWork key={work.id} work={work} />
          ))}
        </ul>
      )}
      {gallery.isFetchNextPageError && <Alert kind="error">{errorMessage(gallery.error)}</Alert>}
      {gallery.hasNextPage && (
        <Button
          variant="secondary"
          className={styles.more}
          busy={gallery.isFetchingNextPage}
          onClick={() => gallery.fetchNextPage()}
        >
          {gallery.isFetchNextPageError ? 'Retry' : 'Show more'}
        </Button>
      )}
      {filter.key === 'my' && works?.some(isInArchive) && (
        <a
          className={`${buttonClass('secondary')} ${styles.more}`}
          href="/api/works/download"
          download
        >
          <Download />
          Download all as a zip
        </a>
      )}
      {dialog.value !== null && (
        <WorkDialog
          key={dialog.value}
          id={openId}
          listed={works?.find(({ id }) => id === openId)}
          onClose={dialog.close}
        />
      )}
    </>
  );
}

function HungWork({ work }: { work: Work }): ReactElement {
  const { link } = useDialogParam('work');
  return (
    <li>
      <Link className={styles.work} {...link(work.id)}>
        <span className={styles.space}>
          <Frame
            src={work.frame_image?.url}
            ratio={canvasRatio(work.aspect)}
            className={work.aspect === 'tall' ? styles.tall : undefined}
          >
            {work.is_flagged ? (
              <span className={styles.drying}>Reported</span>
            ) : (
              <Thumbnail work={work} />
            )}
          </Frame>
        </span>
        <span className={styles.title}>{titleOf(work)}</span>
        <span className={styles.artist}>
          {!work.public_gallery && <Lock size={13} />}
          {work.public_gallery ? work.user.profile.full_name : 'Private'}
        </span>
      </Link>
    </li>
  );
}
