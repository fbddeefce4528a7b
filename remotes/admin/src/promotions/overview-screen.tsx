import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { PROMOTION_FLAGS } from '@brushwork/contracts/flags';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Facts, Panel, Row, Screen, Tag } from '../kit/screen';
import { RowLink } from '../kit/table/row-link';
import { dayText } from '../kit/when';
import { CopyButton } from './copy-button';
import { LooseEnds } from './loose-ends';
import { PhaseTag } from './phase-tag';
import { PromotionsTable } from './promotions-table';
import { api } from './queries';
import { FEATURES } from './settings/features';
import { WithSettings } from './settings/with-settings';

const STARTER_SET = {
  Activities: 'activities',
  'Pages and text': 'content',
  Tips: 'tips',
  Badges: 'badges',
  Levels: 'levels',
  Pictures: 'image_library',
  Frames: 'frame_library',
  'Style collections': 'edit',
};

function ClearCacheButton(): ReactElement {
  return (
    <ActionButton
      label="Clear cache"
      success="The cache was cleared."
      write={() => api('GET /api/promotions/clear_cache', { query: { all: true } })}
    />
  );
}

function StarterSet(): ReactElement {
  return (
    <Screen title="The starter set" actions={<ClearCacheButton />}>
      <Panel
        title="What every promotion begins with"
        lead="Nobody takes part in this promotion. A change here reaches all the others at once, except where they have their own version of the item."
      >
        <Row>
          {Object.entries(STARTER_SET).map(([label, path]) => (
            <Link key={path} to={path} className={buttonClass('secondary')}>
              {label}
            </Link>
          ))}
        </Row>
      </Panel>
    </Screen>
  );
}

function Overview({ settings }: { settings: PromotionSettings }): ReactElement {
  const { organization } = useManagedPromotion();
  const { url, participants_count, max_participants, parent_promotion_id, disabled_on } = settings;
  const seats = max_participants ? ` of ${max_participants.toLocaleString()}` : '';
  return (
    <Screen
      title={settings.name}
      back={{ to: '/promotions', label: 'Promotions' }}
      actions={
        <>
          <ClearCacheButton />
          <CopyButton settings={settings} />
        </>
      }
    >
      <LooseEnds settings={settings} />
      <Panel
        title={settings.program_name}
        lead={<a href={url}>{url}</a>}
        actions={
          <Link to="poster" className={buttonClass('primary')}>
            <QrCode /> Link and poster
          </Link>
        }
      >
        <Facts
          facts={{
            Status: <PhaseTag phase={settings.phase} />,
            Participants: <Link to="users">{participants_count.toLocaleString() + seats}</Link>,
            Organization: <Link to={`/organization/${organization.id}`}>{organization.name}</Link>,
            ...(parent_promotion_id && {
              Parent: <Link to={`/promotion/${parent_promotion_id}`}>Open the parent</Link>,
            }),
          }}
        />
      </Panel>
      <Panel
        title="Dates"
        lead={`${settings.weeks} weeks, in ${settings.time_zone.replaceAll('_', ' ')} time.`}
        actions={<RowLink to="edit" label="Edit" about="dates" />}
      >
        <Facts
          facts={{
            Launch: dayText(settings.launch_on),
            'First day': dayText(settings.starts_on),
            'Last day': dayText(settings.ends_on),
            'Logging ends': dayText(settings.logging_ends_on),
            'Registration starts': dayText(settings.registration_starts_on),
            'Registration ends': settings.is_registration_closed
              ? 'Closed by hand'
              : dayText(settings.registration_ends_on),
            ...(disabled_on && { 'Disabled after': dayText(disabled_on) }),
          }}
        />
      </Panel>
      <Panel title="Points" actions={<RowLink to="edit" label="Edit" about="points" />}>
        <Facts
          facts={{
            Goal: settings.default_goal,
            'An activity': `${settings.entry_points}, up to ${settings.max_activities_day} a day`,
            'A quiz': settings.trivia_points,
            'A bonus': settings.bonus_points,
            'A painting costs': settings.works_point_value,
          }}
        />
      </Panel>
      <Panel title="Features" actions={<RowLink to="features" label="Edit" about="features" />}>
        <Row>
          {PROMOTION_FLAGS.filter((flag) => settings.flags[flag]).map((flag) => (
            <Tag key={flag}>{FEATURES[flag].label}</Tag>
          ))}
        </Row>
      </Panel>
      {settings.is_parent && (
        <Panel
          title="Child promotions"
          actions={
            <Link
              to={`/promotion/new?org_id=${organization.id}&parent_id=${settings.id}`}
              className={buttonClass('secondary')}
            >
              New child promotion
            </Link>
          }
        >
          <PromotionsTable among={{ parent_promotion_id: settings.id }} />
        </Panel>
      )}
    </Screen>
  );
}

export function OverviewScreen(): ReactElement {
  return (
    <WithSettings forDefault={() => <StarterSet />}>
      {(settings) => <Overview settings={settings} />}
    </WithSettings>
  );
}
