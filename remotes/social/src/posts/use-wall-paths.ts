import { EXPERT_PATH } from '@brushwork/contracts/wall';
import { useTags } from '@brushwork/shared/platform';

export interface WallPaths {
  wall: (promotionId: number) => string;
  post: (id: number) => string;
  work: (promotionId: number, id: number) => string;
}

const PARTICIPANT: WallPaths = {
  wall: () => '/wall/all',
  post: (id) => `/wall/post/${id}`,
  work: (_, id) => `/art-gallery/all?work=${id}`,
};

const EXPERT: WallPaths = {
  wall: (promotionId) => `${EXPERT_PATH}/walls/${promotionId}`,
  post: (id) => `${EXPERT_PATH}/post/${id}`,
  work: (promotionId, id) => `${EXPERT_PATH}/galleries/${promotionId}?work=${id}`,
};

/** Whether the visitor takes part in this host's promotion. */
export function useTakesPart(): boolean {
  const tags = useTags();
  return tags.includes('Participant') && tags.includes('PromotionHost');
}

export function useWallPaths(): WallPaths {
  return useTakesPart() ? PARTICIPANT : EXPERT;
}
