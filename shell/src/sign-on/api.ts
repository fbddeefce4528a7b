import type { SignOnRoutes } from '@brushwork/contracts/api/sign-on';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<SignOnRoutes>();
