import type { AmountRoutes } from '@brushwork/contracts/api/amounts';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<AmountRoutes>();
