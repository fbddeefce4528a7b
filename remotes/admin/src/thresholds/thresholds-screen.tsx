import type { Threshold } from '@brushwork/contracts/api/thresholds';
import { amountText, MEASURE_OF } from '@brushwork/contracts/thresholds';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { AddLink } from '../program/add-link';
import { api, listPath } from './api';

function earnedBy({ pointable_type, min, behavior_name }: Threshold): string {
  if (pointable_type === 'Behavior') return behavior_name ?? 'Any behavior';
  return `${amountText(min ?? 0, MEASURE_OF[pointable_type])} in a day`;
}

/** Says why a threshold can't be earned with the promotion's features as they are. */
function Earning({ threshold }: { threshold: Threshold }): ReactElement {
  const { flags } = useManagedPromotion();
  const isBehavior = threshold.pointable_type === 'Behavior';
  const hasNoSource = flags.disable_manual_logging && !flags.is_devices_enabled;
  return (
    <>
      {earnedBy(threshold)}
      {threshold.value_label && <Note>{threshold.value_label}</Note>}
      {isBehavior && !flags.is_teams_enabled && <Note>Nobody can earn it: teams are off</Note>}
      {!isBehavior && hasNoSource && (
        <Note>Nobody can earn it: typing and devices are both off</Note>
      )}
    </>
  );
}

function Actions({ threshold }: { threshold: Threshold }): ReactElement {
  const { id, promotion_id } = threshold;
  const about = earnedBy(threshold);
  return (
    <>
      <RowLink to={`${listPath(promotion_id)}/${id}`} label="Edit" about={about} />
      <ActionButton
        label="Delete"
        about={about}
        success="Point threshold deleted"
        failure="Could not remove point threshold!"
        confirm={{
          title: 'Delete this point threshold?',
          text: `"${about}" will stop paying. People keep what it has already paid them.`,
          danger: true,
        }}
        write={() =>
          api('DELETE /api/promotions/{promotion_id}/point_thresholds/{id}', {
            params: { promotion_id, id },
          })
        }
      />
    </>
  );
}

export function ThresholdsScreen(): ReactElement {
  const promotion_id = useManagedPromotion().id;
  return (
    <Screen
      title="Point thresholds"
      lead="Extra points in this promotion for a day's steps or minutes, or for ticking a behavior. Of each day's step thresholds, only the highest met pays. The same goes for minutes."
      actions={<AddLink to={`${listPath(promotion_id)}/new`} noun="threshold" />}
    >
      <DataTable
        label="Point thresholds"
        queryKey={['admin', 'thresholds', promotion_id]}
        load={(query) =>
          api('GET /api/promotions/{promotion_id}/point_thresholds', {
            params: { promotion_id },
            query,
          })
        }
        empty="There are no point thresholds yet"
        columns={[
          { heading: 'Earned by', cell: (threshold) => <Earning threshold={threshold} /> },
          { heading: 'Type', cell: ({ pointable_type }) => pointable_type },
          { heading: 'Points', isNumber: true, cell: ({ value }) => value.toLocaleString('en-US') },
        ]}
        actions={(threshold) => <Actions threshold={threshold} />}
      />
    </Screen>
  );
}
