import type { TeamManagementRoutes } from '@brushwork/contracts/api/team-management';
import { MAILING_LIMITS, QUIET_DAYS } from '@brushwork/contracts/mailings';
import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import { createApi, useQuery, useUser } from '@brushwork/shared/platform';
import type { FormItem } from '../kit/form/field-list';
import { longText, type Option, select, text } from '../kit/form/fields';
import { useArea } from '../kit/locations';
import { useManagedPromotion } from '../kit/managed-promotion';
import { richText } from '../kit/rich-text/rich-text-field';
import { locationOptions } from '../locations/options';
import type { MailingValues } from './mailing-form-values';

const api = createApi<TeamManagementRoutes>();

const AUDIENCES: Record<MailingValues['delivery_method'], string> = {
  participants: 'Participants',
  roster: 'People on the roster who have not registered',
  addresses: 'Addresses that I type',
};

const ACTIVITY: Option<MailingValues['activity']>[] = [
  { value: null, label: 'Any' },
  { value: 'active', label: `Logged in the last ${QUIET_DAYS} days` },
  { value: 'quiet', label: `Logged before, but not for ${QUIET_DAYS} days` },
  { value: 'never_logged', label: 'Never logged' },
  { value: 'below_goal', label: 'Below the goal' },
  { value: 'reached_goal', label: 'Reached the goal' },
];

function useTeamOptions(): Option<MailingValues['team']>[] {
  const { id: promotion_id, current_competition } = useManagedPromotion();
  const { data } = useQuery({
    queryKey: ['admin', 'mail', 'teams', promotion_id],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/teams', {
        params: { promotion_id },
        query: { page_size: 0 },
      }),
    enabled: current_competition !== null,
  });
  const teams = (data?.data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  return [
    { value: null, label: 'With or without one' },
    { value: 'any', label: 'On any team' },
    { value: 'none', label: 'Not on a team' },
    ...teams.sort((a, b) => a.label.localeCompare(b.label)),
  ];
}

export function useMailingFields(values: MailingValues): FormItem<MailingValues>[] {
  const promotion = useManagedPromotion();
  const { role } = useUser();
  const locations = locationOptions(useArea(promotion.id).choices);
  const teams = useTeamOptions();
  const method = values.delivery_method;
  const methods = (['participants', 'roster', 'addresses'] as const)
    .filter((value) => value !== 'addresses' || hasRole(role, COORDINATOR_OR_ABOVE))
    .map((value) => ({ value, label: AUDIENCES[value] }));

  return [
    {
      name: 'delivery_method',
      label: 'Send to',
      hint: method === 'roster' && 'Each gets one email, which ends with the link to join.',
      control: select(methods),
    },
    method === 'addresses' && {
      name: 'recipients',
      label: 'Recipients',
      hint: 'Put a comma, a semicolon, a pipe or a new line between addresses.',
      required: true,
      control: longText(),
    },
    method !== 'addresses' &&
      locations.length > 0 && {
        name: 'location',
        label: 'Location',
        half: true,
        control: select<number | null>([{ value: null, label: 'All' }, ...locations]),
      },
    method === 'participants' &&
      promotion.current_competition !== null && {
        name: 'team',
        label: 'Team',
        half: true,
        control: select(teams),
      },
    method === 'participants' && {
      name: 'activity',
      label: 'Activity',
      half: true,
      control: select(ACTIVITY),
    },
    {
      name: 'subject',
      label: 'Subject',
      required: true,
      control: text({ maxLength: MAILING_LIMITS.subjectLength }),
    },
    { name: 'body', label: 'Body', required: true, control: richText({ keywords: true }) },
    {
      name: 'isLater',
      label: 'When',
      half: true,
      control: select<boolean>([
        { value: false, label: 'Now' },
        { value: true, label: 'Later' },
      ]),
    },
    values.isLater && {
      name: 'send_at',
      label: `Send at (${promotion.time_zone.replaceAll('_', ' ')})`,
      half: true,
      control: text({ type: 'datetime-local' }),
    },
  ];
}
