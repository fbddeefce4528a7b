import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { User } from '@brushwork/contracts/api/users';
import { Checkbox, pointsWord } from '@brushwork/shared/ui';
import { Form, FormActions, type FormState, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { saveUser } from './save-user';
import { Section } from './section';

type OptIns = Pick<User, 'opted_in_individual_leaderboard' | 'opted_in_friends_leaderboard'>;

export function useOptInsForm(user: User): FormState<OptIns> {
  const { opted_in_individual_leaderboard, opted_in_friends_leaderboard } = user;
  return useForm({
    initial: { opted_in_individual_leaderboard, opted_in_friends_leaderboard },
    submit: (values) => saveUser(user, values),
  });
}

interface OptInsSectionProps {
  form: FormState<OptIns>;
  promotion: Promotion;
}

export function OptInsSection({ form, promotion }: OptInsSectionProps): ReactElement | null {
  const { is_show_individual_leaderboard, is_buddy_feature_displayed } = promotion.flags;
  if (!is_show_individual_leaderboard && !is_buddy_feature_displayed) return null;
  return (
    <Section
      title="Leaderboards"
      lead={`They show your name and ${pointsWord(2, promotion)}, never your notes or feelings.`}
    >
      <Form form={form}>
        <div>
          {is_show_individual_leaderboard && (
            <Checkbox
              label="Show me on the individual leaderboard"
              {...form.checkbox('opted_in_individual_leaderboard')}
            />
          )}
          {is_buddy_feature_displayed && (
            <Checkbox
              label={`Show me on the ${promotion.friend_label_plural.toLowerCase()} leaderboard`}
              {...form.checkbox('opted_in_friends_leaderboard')}
            />
          )}
        </div>
        <FormActions form={form} />
      </Form>
    </Section>
  );
}
