import type { BehaviorEditingRoutes } from '@brushwork/contracts/api/behavior-editing';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<BehaviorEditingRoutes>();
