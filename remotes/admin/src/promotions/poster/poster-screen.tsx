import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { Link, useSearchParams } from '@brushwork/shared/platform';
import { Button, buttonClass, formatDay } from '@brushwork/shared/ui';
import { ExternalLink, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Copyable } from '../../kit/copyable';
import { useManagedPromotion } from '../../kit/managed-promotion';
import { Panel, Row, Screen, Stack } from '../../kit/screen';
import { LooseEnds } from '../loose-ends';
import { WithSettings } from '../settings/with-settings';
import { Poster } from './poster';
import styles from './poster.module.css';
import { useWelcomePicture } from './use-welcome-picture';

function Invitation({ settings }: { settings: PromotionSettings }): ReactElement {
  const { id, organization, logo, has_launched, has_started } = useManagedPromotion();
  return (
    <div className={styles.invitation}>
      <div className={styles.tools}>
        <Stack>
          <Panel
            title="Share the link"
            lead={
              has_launched
                ? 'The site is live.'
                : `The site shows a countdown until ${formatDay(settings.launch_on)}.`
            }
          >
            <Copyable label="Link" value={settings.url} />
            <Row>
              <a
                href={settings.url}
                target="_blank"
                rel="noreferrer"
                className={buttonClass('secondary')}
              >
                <ExternalLink /> Open the site
              </a>
            </Row>
          </Panel>
          <Panel
            title="Put up the poster"
            lead="It fits one Letter or A4 page. For a file to send, print it to PDF."
          >
            <Row>
              <Button icon={<Printer />} onClick={() => print()}>
                Print poster
              </Button>
            </Row>
          </Panel>
          <LooseEnds settings={settings} />
        </Stack>
      </div>
      <Poster
        organization={organization.name}
        programName={settings.program_name}
        theme={settings.theme}
        weeks={settings.weeks}
        startsOn={has_started ? undefined : settings.starts_on}
        url={settings.url}
        pictureUrl={useWelcomePicture(id)}
        logoUrl={logo?.url}
      />
    </div>
  );
}

export function PosterScreen(): ReactElement {
  const { id, name } = useManagedPromotion();
  const isNew = useSearchParams()[0].has('new');
  return (
    <div className={styles.screen}>
      <Screen
        title={isNew ? `${name} is ready` : 'Link and poster'}
        lead={
          isNew &&
          'It has the starter set of activities, tips, badges and pictures. All that is left is to invite people.'
        }
        actions={
          <Link to={`/promotion/${id}`} className={buttonClass('secondary')}>
            Go to the overview
          </Link>
        }
      >
        <WithSettings>{(settings) => <Invitation settings={settings} />}</WithSettings>
      </Screen>
    </div>
  );
}
