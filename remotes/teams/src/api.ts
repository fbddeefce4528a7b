import type { ArtSupplyRoutes } from '@brushwork/contracts/api/art-supplies';
import type { BehaviorRoutes } from '@brushwork/contracts/api/behaviors';
import type { FileRoutes } from '@brushwork/contracts/api/files';
import type { FriendRoutes } from '@brushwork/contracts/api/friends';
import type { TeamWorkRoutes } from '@brushwork/contracts/api/team-works';
import type { TeamRoutes } from '@brushwork/contracts/api/teams';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<
  ArtSupplyRoutes & BehaviorRoutes & FileRoutes & FriendRoutes & TeamRoutes & TeamWorkRoutes
>();
