import { TEAM_FEATURE_NAME } from '@brushwork/contracts/teams';
import { notify } from '../notifications/notify';
import { promotionOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { mailMember } from '../subscriptions/mail-member';
import type { UserRecord } from '../users/tables';
import type { InviteRecord } from './tables';

type Named = { id: number };

/** Notification keys. Those under `team` go with the team, and those under `member` with them. */
export const keys = {
  team: ({ id }: Named): string => `team:${id}`,
  official: ({ id }: Named): string => `team:${id}:official`,
  leader: ({ id }: Named): string => `team:${id}:leader`,
  member: ({ id }: Named, userId: number): string => `team:${id}:member:${userId}`,
  week: ({ id }: Named, week: number): string => `team:${id}:week:${week}`,
  invite: ({ id, team_id }: InviteRecord): string => `team:${team_id}:invite:${id}`,
  /** Outlives the team and the person's place in it. */
  parting: ({ id }: Named): string => `former_team:${id}`,
};

export interface Notice {
  key: string;
  title: string;
  message: string;
  link: string;
  /** Who caused it, and so is not told. */
  actorId?: number;
}

export async function tell(people: readonly Named[], notice: Notice): Promise<void> {
  await notify({ ...notice, type: 'team', userId: people.map(({ id }) => id) });
}

/** For what a person must answer or would want to know while away. Mail follows their preference. */
export async function tellAndMail(
  promotion: PromotionRecord,
  people: readonly UserRecord[],
  notice: Notice,
): Promise<void> {
  await tell(people, notice);
  for (const user of people.filter(({ id }) => id !== notice.actorId)) {
    await mailMember({ user, promotion }, 'email_team', {
      subject: notice.title,
      heading: notice.title,
      paragraphs: [notice.message],
      action: { label: `Open ${TEAM_FEATURE_NAME}`, url: promotionOrigin(promotion) + notice.link },
    });
  }
}
