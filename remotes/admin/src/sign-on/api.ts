import type { SecondFactorRoutes } from '@brushwork/contracts/api/second-factor';
import type { SignOnSettingsRoutes } from '@brushwork/contracts/api/sign-on-settings';
import type { SsoExtraRoutes } from '@brushwork/contracts/api/sso-extras';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<SecondFactorRoutes & SignOnSettingsRoutes & SsoExtraRoutes>();
