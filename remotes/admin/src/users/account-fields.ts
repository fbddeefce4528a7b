import { LIMITS } from '@brushwork/contracts/limits';
import { PROFILE_LIMITS } from '@brushwork/contracts/profile';
import { hasRole, LOCAL_COORDINATOR_ROLES, type Role } from '@brushwork/contracts/roles';
import { checkList } from '../kit/form/check-list';
import type { FormItem } from '../kit/form/field-list';
import { type Option, select, text } from '../kit/form/fields';
import type { Choices } from './choices';

export interface Identity {
  first_name: string;
  last_name: string;
  email: string;
}

export interface Placement<Held extends Role = Role> {
  role: Held;
  location_id: number | null;
  reseller_id: number | null;
  super_coordinator_promotions: number[];
}

const name = text({ maxLength: PROFILE_LIMITS.nameLength, autoComplete: 'off' });

export const identityFields = (emailHint: string): FormItem<Identity>[] => [
  { name: 'first_name', label: 'First name', control: name, required: true, half: true },
  { name: 'last_name', label: 'Last name', control: name, required: true, half: true },
  {
    name: 'email',
    label: 'Email',
    control: text({ type: 'email', maxLength: LIMITS.emailLength, autoComplete: 'off' }),
    hint: emailHint,
    required: true,
  },
];

const ROLE_HINTS: Record<Role, string> = {
  User: 'Takes part in the program.',
  Coordinator: "Takes part, and runs the whole promotion's dashboard.",
  'Regional Coordinator': 'Takes part, and has the dashboard for their top-level location.',
  'Location Coordinator': 'Takes part, and has the dashboard for their own location.',
  'Super Coordinator': 'Has the dashboard for the promotions assigned to them.',
  Reseller: "Has the dashboard for all of one reseller's promotions.",
  Poster: "Writes as an expert on every promotion's wall.",
  Master: 'Can see and change the set-up and the accounts of the whole site.',
};

const NO_LOCATION: Option<number | null> = { value: null, label: 'None' };

export function placementFields<Held extends Role>(
  roles: readonly Held[],
  role: Held,
  { locations, resellers, promotions }: Choices,
): FormItem<Placement<Held>>[] {
  const needsLocation = hasRole(role, LOCAL_COORDINATOR_ROLES);
  return [
    {
      name: 'role',
      label: 'Role',
      control: select(roles.map((value) => ({ value, label: value }))),
      hint: ROLE_HINTS[role],
    },
    (locations.length > 0 || needsLocation) && {
      name: 'location_id',
      label: 'Location',
      control: select([NO_LOCATION, ...locations]),
      hint: locations.length === 0 && 'Add locations to this promotion first.',
      required: needsLocation,
    },
    role === 'Reseller' && {
      name: 'reseller_id',
      label: 'Reseller',
      control: select<number | null>(resellers),
      required: true,
    },
    role === 'Super Coordinator' && {
      name: 'super_coordinator_promotions',
      label: 'Promotions',
      control: checkList(promotions),
      hint: 'A parent promotion brings its children.',
    },
  ];
}
