import type { RemoteRoutes } from '@brushwork/contracts/api/remotes';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<RemoteRoutes>();
