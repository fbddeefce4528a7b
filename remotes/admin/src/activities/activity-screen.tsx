import type { EditableActivity, EditableCategory } from '@brushwork/contracts/api/activity-editing';
import { useLocation, useParams, useQuery, useSearchParams } from '@brushwork/shared/platform';
import { RichText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Facts, Panel, Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { StarterSetNotice } from '../program/notices';
import {
  type ActivityValues,
  activityFields,
  blankActivity,
  PLACE_FIELDS,
  withoutUnaskedQuiz,
} from './activity-fields';
import { api, useCategories } from './api';

/** The list, with the filters that it was left with. */
function useListPath(): string {
  return `/promotion/${useManagedPromotion().id}/activities${useLocation().search}`;
}

interface ActivityFormProps {
  activity?: EditableActivity;
  categories: EditableCategory[];
}

function valuesOf({
  id,
  promotion_id,
  hidden,
  provenance,
  revision,
  image,
  ...values
}: EditableActivity): ActivityValues {
  return values;
}

function ActivityForm({ activity, categories }: ActivityFormProps): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const [search] = useSearchParams();
  const category = categories.find(({ key }) => key === search.get('category'));
  const isInherited = activity !== undefined && activity.provenance !== 'own';

  function save(values: ActivityValues & { revision?: string }): Promise<{ data: unknown }> {
    const body = withoutUnaskedQuiz(values);
    if (!activity) {
      return api('POST /api/promotions/{promotion_id}/activities', {
        params: { promotion_id },
        body,
      });
    }
    const { week_available, sequence, revision } = values;
    return api('PUT /api/promotions/{promotion_id}/activities/{id}', {
      params: { promotion_id, id: activity.id },
      body: isInherited ? { week_available, sequence, revision } : body,
    });
  }

  return (
    <RecordForm
      record={activity ? valuesOf(activity) : blankActivity(category)}
      revision={activity?.revision}
      fields={
        isInherited ? PLACE_FIELDS : (values) => activityFields(values, categories, !activity)
      }
      validate={({ week_available }) => ({
        week_available: week_available < 1 ? 'Week Number must be greater than 0' : undefined,
      })}
      invalidToast="Form isn't valid."
      failure="Could not save Activity"
      save={save}
      onSaved={useReturnTo(useListPath())}
    />
  );
}

function InheritedText({ activity }: { activity: EditableActivity }): ReactElement {
  const { name, blurb, content, question, correct_answer } = activity;
  return (
    <Panel title={name} lead={blurb}>
      <RichText html={content} />
      {question && <Facts facts={{ Question: question, 'Correct answer': correct_answer }} />}
    </Panel>
  );
}

function CategorisedForm({ activity }: Pick<ActivityFormProps, 'activity'>): ReactElement {
  return (
    <Loaded query={useCategories()} failure="Activities could not be loaded.">
      {(categories) => (
        <ActivityForm key={activity?.id} activity={activity} categories={categories} />
      )}
    </Loaded>
  );
}

export function NewActivityScreen(): ReactElement {
  return (
    <Screen title="Add activity" back={{ to: useListPath(), label: 'Activities' }}>
      <StarterSetNotice />
      <CategorisedForm />
    </Screen>
  );
}

export function ActivityScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: Number(useParams().activityId) };
  const query = useQuery({
    queryKey: ['admin', 'activity', params],
    // The form must not start from a copy left over from an earlier visit.
    gcTime: 0,
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/activities/{id}', { params })).data,
  });
  const isInherited = query.data !== undefined && query.data.provenance !== 'own';
  return (
    <Screen
      title="Edit activity"
      lead={
        isInherited &&
        'This activity is inherited, so only its week and sequence can change here. To word it differently, hide it and add your own.'
      }
      back={{ to: useListPath(), label: 'Activities' }}
    >
      <StarterSetNotice />
      <Loaded query={query} failure="Activity could not be loaded.">
        {(activity) => (
          <>
            <CategorisedForm activity={activity} />
            {isInherited && <InheritedText activity={activity} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
