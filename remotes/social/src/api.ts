import type { BlockRoutes } from '@brushwork/contracts/api/blocks';
import type { FileRoutes } from '@brushwork/contracts/api/files';
import type { FriendRoutes } from '@brushwork/contracts/api/friends';
import type { MessageRoutes } from '@brushwork/contracts/api/messages';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<BlockRoutes & FileRoutes & FriendRoutes & MessageRoutes>();
