import type { ContentRoutes } from '@brushwork/contracts/api/content';
import type { LibraryRoutes } from '@brushwork/contracts/api/library';
import type { RecipeRoutes } from '@brushwork/contracts/api/recipes';
import type { SupportRoutes } from '@brushwork/contracts/api/support';
import type { TipRoutes } from '@brushwork/contracts/api/tips';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<
  ContentRoutes & LibraryRoutes & RecipeRoutes & SupportRoutes & TipRoutes
>();
