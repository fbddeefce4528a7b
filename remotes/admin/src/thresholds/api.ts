import type { ThresholdRoutes } from '@brushwork/contracts/api/thresholds';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<ThresholdRoutes>();

export const listPath = (promotionId: number): string =>
  `/promotion/${promotionId}/point_thresholds`;
