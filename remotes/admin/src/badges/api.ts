import type { BadgeEditingRoutes } from '@brushwork/contracts/api/badge-editing';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<BadgeEditingRoutes>();
