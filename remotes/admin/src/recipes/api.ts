import type { RecipeEditingRoutes } from '@brushwork/contracts/api/recipe-editing';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<RecipeEditingRoutes>();
