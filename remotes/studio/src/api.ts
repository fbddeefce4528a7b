import type { ActivityRoutes } from '@brushwork/contracts/api/activities';
import type { ArtSupplyRoutes } from '@brushwork/contracts/api/art-supplies';
import type { ContentRoutes } from '@brushwork/contracts/api/content';
import type { EntryRoutes } from '@brushwork/contracts/api/entries';
import type { EvaluationRoutes } from '@brushwork/contracts/api/evaluations';
import type { FileRoutes } from '@brushwork/contracts/api/files';
import type { OnboardingRoutes } from '@brushwork/contracts/api/onboarding';
import type { ProfileRoutes } from '@brushwork/contracts/api/profiles';
import type { SurveyRoutes } from '@brushwork/contracts/api/surveys';
import type { WorkRoutes } from '@brushwork/contracts/api/works';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<
  ActivityRoutes &
    ContentRoutes &
    EvaluationRoutes &
    OnboardingRoutes &
    ProfileRoutes &
    SurveyRoutes &
    ArtSupplyRoutes &
    EntryRoutes &
    FileRoutes &
    WorkRoutes
>();
