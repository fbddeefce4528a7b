import type { ActivityRoutes } from '@brushwork/contracts/api/activities';
import type { ArtSupplyRoutes } from '@brushwork/contracts/api/art-supplies';
import type { EntryRoutes } from '@brushwork/contracts/api/entries';
import type { FileRoutes } from '@brushwork/contracts/api/files';
import type { WorkRoutes } from '@brushwork/contracts/api/works';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<
  ActivityRoutes & ArtSupplyRoutes & EntryRoutes & FileRoutes & WorkRoutes
>();
