import type { BlockRoutes } from '@brushwork/contracts/api/blocks';
import type { ExpertRoutes } from '@brushwork/contracts/api/experts';
import type { FileRoutes } from '@brushwork/contracts/api/files';
import type { FollowRoutes } from '@brushwork/contracts/api/follows';
import type { FriendRoutes } from '@brushwork/contracts/api/friends';
import type { MessageRoutes } from '@brushwork/contracts/api/messages';
import type { WallRoutes } from '@brushwork/contracts/api/wall';
import type { WorkRoutes } from '@brushwork/contracts/api/works';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<
  BlockRoutes &
    FileRoutes &
    FriendRoutes &
    MessageRoutes &
    WallRoutes &
    FollowRoutes &
    ExpertRoutes &
    WorkRoutes
>();
