import type { AccountHelpRoutes } from '@brushwork/contracts/api/account-help';
import type { BadgeRoutes } from '@brushwork/contracts/api/badges';
import type { ImpersonationRoutes } from '@brushwork/contracts/api/impersonation';
import type { LocationRoutes } from '@brushwork/contracts/api/locations';
import type { PrivacyRoutes } from '@brushwork/contracts/api/privacy';
import type { PromotionListRoutes } from '@brushwork/contracts/api/promotion-list';
import type { UserAdminRoutes } from '@brushwork/contracts/api/user-admin';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<
  AccountHelpRoutes &
    BadgeRoutes &
    ImpersonationRoutes &
    LocationRoutes &
    PrivacyRoutes &
    PromotionListRoutes &
    UserAdminRoutes
>();
