import type { EditableBadge } from '@brushwork/contracts/api/badge-editing';
import { BADGE_CATEGORIES, BADGE_LIMITS, BADGE_METALS } from '@brushwork/contracts/badges';
import { useParams, useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { checkbox, longText, number, optionalNumber, select, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { image } from '../kit/upload/image-field';
import { useReturnTo } from '../kit/use-return';
import { StarterSetNotice } from '../program/notices';
import { api } from './api';
import { CATEGORY_LABELS, METAL_LABELS } from './labels';

type BadgeValues = Pick<
  EditableBadge,
  | 'name'
  | 'description'
  | 'category'
  | 'metal'
  | 'image_file_id'
  | 'goal'
  | 'goal2'
  | 'hide_until_earned'
>;

const BLANK_BADGE: BadgeValues = {
  name: '',
  description: '',
  category: 'days_logged',
  metal: 'gold',
  image_file_id: null,
  goal: 1,
  goal2: null,
  hide_until_earned: false,
};

const GOAL = { min: 1, max: BADGE_LIMITS.maxGoal };
const LEAD = 'When you save, everyone who already qualifies gets it, and keeps it.';

const fieldsFor = ({ category }: BadgeValues): FormItem<BadgeValues>[] => [
  {
    name: 'name',
    label: 'Name',
    required: true,
    half: true,
    control: text({ maxLength: BADGE_LIMITS.nameLength }),
  },
  {
    name: 'category',
    label: 'Category',
    required: true,
    half: true,
    control: select(BADGE_CATEGORIES.map((value) => ({ value, label: CATEGORY_LABELS[value] }))),
    alsoSets: (chosen) => (chosen === 'custom' ? { goal: 1, goal2: null } : {}),
  },
  {
    name: 'description',
    label: 'Description',
    control: longText({ rows: 2, maxLength: BADGE_LIMITS.descriptionLength }),
  },
  category !== 'custom' && {
    name: 'goal',
    label: 'Goal',
    hint: 'The count that earns it.',
    required: true,
    half: true,
    control: number(GOAL),
  },
  category !== 'custom' && {
    name: 'goal2',
    label: '8-week goal',
    hint: 'If set, it holds in 8-week programs.',
    half: true,
    control: optionalNumber(GOAL),
  },
  { name: 'hide_until_earned', label: 'Hide until earned', control: checkbox },
  {
    heading: 'Picture',
    hint: "It is its category's medal, unless you give it an image of its own.",
  },
  {
    name: 'metal',
    label: 'Metal',
    half: true,
    control: select(BADGE_METALS.map((value) => ({ value, label: METAL_LABELS[value] }))),
  },
  {
    name: 'image_file_id',
    label: 'Image',
    hint: 'A square one fits best.',
    control: image('default'),
  },
];

function useListPath(): string {
  return `/promotion/${useManagedPromotion().id}/badges`;
}

function BadgeForm({ badge }: { badge?: EditableBadge }): ReactElement {
  const promotion_id = useManagedPromotion().id;
  return (
    <RecordForm<BadgeValues, EditableBadge>
      record={badge ?? BLANK_BADGE}
      revision={badge?.revision}
      fields={fieldsFor}
      failure="Could not save Badge"
      save={(body) =>
        badge
          ? api('PUT /api/promotions/{promotion_id}/badges/{id}', {
              params: { promotion_id, id: badge.id },
              body,
            })
          : api('POST /api/promotions/{promotion_id}/badges', { params: { promotion_id }, body })
      }
      onSaved={useReturnTo(useListPath())}
    />
  );
}

export function NewBadgeScreen(): ReactElement {
  return (
    <Screen title="Add badge" lead={LEAD} back={{ to: useListPath(), label: 'Badges' }}>
      <StarterSetNotice />
      <BadgeForm />
    </Screen>
  );
}

export function BadgeScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: Number(useParams().badgeId) };
  const query = useQuery({
    queryKey: ['admin', 'badge', params],
    // The form must not start from a copy left over from an earlier visit.
    gcTime: 0,
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/badges/{id}', { params })).data,
  });
  return (
    <Screen title="Edit badge" lead={LEAD} back={{ to: useListPath(), label: 'Badges' }}>
      <StarterSetNotice />
      <Loaded query={query} failure="Badge could not be loaded.">
        {(badge) => <BadgeForm key={badge.id} badge={badge} />}
      </Loaded>
    </Screen>
  );
}
