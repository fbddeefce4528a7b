import type { SecondFactorRoutes } from '@brushwork/contracts/api/second-factor';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<SecondFactorRoutes>();
