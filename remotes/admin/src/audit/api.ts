import type { AuditRoutes } from '@brushwork/contracts/api/audit';
import type { PromotionListRoutes } from '@brushwork/contracts/api/promotion-list';
import type { UserAdminRoutes } from '@brushwork/contracts/api/user-admin';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<AuditRoutes & PromotionListRoutes & UserAdminRoutes>();
