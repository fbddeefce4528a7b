import type { ProfileInput } from '@brushwork/contracts/api/profiles';
import type { User } from '@brushwork/contracts/api/users';
import { GENDERS } from '@brushwork/contracts/profile';

/** Named as the server names them in its errors, so that each error finds its field. */
export type ProfileValues = Record<`profile.${keyof ProfileInput}`, string> & {
  location_id: number | null;
};

export const NAME_FIELDS = ['profile.first_name', 'profile.last_name'] as const;

export function profileValues(user?: User): ProfileValues {
  const profile = user?.profile;
  return {
    'profile.first_name': profile?.first_name ?? '',
    'profile.last_name': profile?.last_name ?? '',
    'profile.time_zone': profile?.time_zone ?? '',
    'profile.gender': profile?.gender ?? '',
    'profile.birthday': profile?.birthday ?? '',
    'profile.phone': profile?.phone ?? '',
    'profile.address': profile?.address ?? '',
    'profile.social_media': profile?.social_media ?? '',
    location_id: user?.location_id ?? null,
  };
}

export function profileInput(values: ProfileValues): ProfileInput {
  return {
    first_name: values['profile.first_name'],
    last_name: values['profile.last_name'],
    time_zone: values['profile.time_zone'] || null,
    gender: GENDERS.find((gender) => gender === values['profile.gender']) ?? null,
    birthday: values['profile.birthday'] || null,
    phone: values['profile.phone'],
    address: values['profile.address'],
    social_media: values['profile.social_media'],
  };
}
