import type { ContentItem, ContentRoutes } from '@brushwork/contracts/api/content';
import type { Location, LocationRoutes } from '@brushwork/contracts/api/locations';
import type { PasswordRoutes } from '@brushwork/contracts/api/passwords';
import type { ProfileRoutes } from '@brushwork/contracts/api/profiles';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { RegistrationRoutes, RegistrationState } from '@brushwork/contracts/api/registration';
import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import type { WelcomeRoutes } from '@brushwork/contracts/api/welcome';
import { createApi } from '@brushwork/shared/platform';
import type { UseQueryOptions } from '@tanstack/react-query';

export const api = createApi<
  ContentRoutes &
    LocationRoutes &
    PasswordRoutes &
    ProfileRoutes &
    RegistrationRoutes &
    SessionRoutes &
    WelcomeRoutes
>();

/** A screen's editable words: the item of a category that has the category's name as its key. */
export function wordsQuery(
  promotion_id: number,
  category: 'welcome' | 'countdown' | 'registration',
): UseQueryOptions<ContentItem | null> {
  return {
    queryKey: ['shell', 'words', promotion_id, category],
    queryFn: async ({ signal }) => {
      const { data } = await api('GET /api/promotions/{promotion_id}/custom_content', {
        params: { promotion_id },
        query: { category, key: category },
        signal,
      });
      return data[0] ?? null;
    },
  };
}

/** For visitors who are past the launch gate. */
export function registrationQuery(id: number): UseQueryOptions<RegistrationState> {
  return {
    queryKey: ['shell', 'registration', id],
    queryFn: async ({ signal }) =>
      (await api('GET /api/promotions/{id}/can_register', { params: { id }, signal })).data,
  };
}

/** Empty where there is no promotion, or it does not ask for a location. */
export function locationsQuery(promotion: Promotion | null): UseQueryOptions<Location[]> {
  const promotion_id = promotion?.flags.is_location_displayed ? promotion.id : undefined;
  return {
    queryKey: ['shell', 'locations', promotion_id],
    queryFn: async ({ signal }) => {
      if (!promotion_id) return [];
      const params = { promotion_id };
      return (await api('GET /api/promotions/{promotion_id}/locations', { params, signal })).data;
    },
  };
}
