import type { LibraryEditingRoutes } from '@brushwork/contracts/api/library-editing';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<LibraryEditingRoutes>();
