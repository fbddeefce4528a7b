import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useOpenCompetition } from '../competitions/api';
import { playText } from '../competitions/wording';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { AddLink } from '../program/add-link';
import { StarterSetNotice, TeamsOffNotice } from '../program/notices';
import { BehaviorList } from './behavior-list';

function ScreenActions(): ReactElement {
  return (
    <>
      <Link
        to={`/promotion/${useManagedPromotion().id}/thrive`}
        className={buttonClass('secondary')}
      >
        Edit readings
      </Link>
      <AddLink to="?behaviorId=new" noun="behavior" />
    </>
  );
}

export function DefaultBehaviorsScreen(): ReactElement {
  return (
    <Screen
      title="Default behaviors"
      lead="A new competition gets these in order, one each Thursday. One that exists already keeps its own."
      actions={<ScreenActions />}
    >
      <StarterSetNotice />
      <TeamsOffNotice />
      <BehaviorList />
    </Screen>
  );
}

export function CompetitionBehaviorsScreen(): ReactElement {
  const query = useOpenCompetition();
  return (
    <Screen
      title="Competition behaviors"
      lead={
        query.data &&
        `${playText(query.data)}. Participants can tick each on its days. Readings go with them in order.`
      }
      back={{ to: `/promotion/${useManagedPromotion().id}/competitions`, label: 'Competitions' }}
      actions={query.data && <ScreenActions />}
    >
      <TeamsOffNotice />
      <Loaded query={query} failure="Competition could not be found">
        {(competition) => <BehaviorList competition={competition} />}
      </Loaded>
    </Screen>
  );
}
