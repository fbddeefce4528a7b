import type {
  PayableBehavior,
  Threshold,
  ThresholdFields,
} from '@brushwork/contracts/api/thresholds';
import {
  MAX_AMOUNT,
  MEASURE_OF,
  THRESHOLD_LIMITS,
  THRESHOLD_TYPES,
} from '@brushwork/contracts/thresholds';
import { useParams, useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { number, optionalNumber, select, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { dayText } from '../kit/when';
import { api, listPath } from './api';

const BLANK_THRESHOLD: ThresholdFields = {
  pointable_type: 'Behavior',
  pointable_id: null,
  min: null,
  value: 5,
  value_label: '',
};

function earningField(
  { pointable_type }: ThresholdFields,
  behaviors: PayableBehavior[],
): FormItem<ThresholdFields> {
  if (pointable_type !== 'Behavior') {
    const measure = MEASURE_OF[pointable_type];
    return {
      name: 'min',
      label: `Minimum ${measure} in a day`,
      required: true,
      control: optionalNumber({ min: 1, max: MAX_AMOUNT[measure] }),
    };
  }
  return {
    name: 'pointable_id',
    label: 'Behavior',
    hint: "A default's threshold also pays for its copy in each competition.",
    control: select<number | null>([
      { value: null, label: 'Any behavior without a threshold of its own' },
      ...behaviors.map(({ id, name, start }) => ({
        value: id,
        label: `${name} (${start ? dayText(start) : 'default'})`,
      })),
    ]),
  };
}

const fieldsFor = (
  values: ThresholdFields,
  behaviors: PayableBehavior[],
): FormItem<ThresholdFields>[] => [
  {
    name: 'pointable_type',
    label: 'Type',
    half: true,
    control: select(THRESHOLD_TYPES.map((value) => ({ value, label: value }))),
  },
  {
    name: 'value',
    label: 'Points',
    required: true,
    half: true,
    control: number({ min: 1, max: THRESHOLD_LIMITS.value }),
  },
  earningField(values, behaviors),
  {
    name: 'value_label',
    label: 'Label',
    hint: "What participants see beside the points. Left empty, it is the amount or the behavior's name.",
    control: text({ maxLength: THRESHOLD_LIMITS.labelLength }),
  },
];

function ThresholdForm({ threshold }: { threshold?: Threshold }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const onSaved = useReturnTo(listPath(params.promotion_id));
  const query = useQuery({
    queryKey: ['admin', 'threshold behaviors', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/point_thresholds/behaviors', { params })).data,
  });
  return (
    <Loaded query={query} failure="Behaviors could not be loaded.">
      {(behaviors) => (
        <RecordForm<ThresholdFields, Threshold>
          record={threshold ?? BLANK_THRESHOLD}
          revision={threshold?.revision}
          fields={(values) => fieldsFor(values, behaviors)}
          failure="Could not save point threshold"
          save={(body) =>
            threshold
              ? api('PUT /api/promotions/{promotion_id}/point_thresholds/{id}', {
                  params: { ...params, id: threshold.id },
                  body,
                })
              : api('POST /api/promotions/{promotion_id}/point_thresholds', { params, body })
          }
          onSaved={onSaved}
        />
      )}
    </Loaded>
  );
}

function useBack(): { to: string; label: string } {
  return { to: listPath(useManagedPromotion().id), label: 'Point thresholds' };
}

export function NewThresholdScreen(): ReactElement {
  return (
    <Screen title="Add point threshold" back={useBack()}>
      <ThresholdForm />
    </Screen>
  );
}

export function ThresholdScreen(): ReactElement {
  const params = {
    promotion_id: useManagedPromotion().id,
    id: Number(useParams().pointThresholdId),
  };
  const query = useQuery({
    queryKey: ['admin', 'threshold', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/point_thresholds/{id}', { params })).data,
  });
  return (
    <Screen
      title="Edit point threshold"
      lead="Saving changes no points that have been paid."
      back={useBack()}
    >
      <Loaded query={query} failure="Point threshold could not be loaded.">
        {(threshold) => <ThresholdForm key={threshold.id} threshold={threshold} />}
      </Loaded>
    </Screen>
  );
}
