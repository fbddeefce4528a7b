import { pointsWord } from '@brushwork/contracts/points-text';
import { queueMail } from '../mail/queue';
import { notify } from '../notifications/notify';
import { push, rooms } from '../platform/realtime';
import { unlessRepeated } from '../platform/repeats';
import { promotionOrigin } from '../promotions/hosts';
import { mailMember } from '../subscriptions/mail-member';
import type { Member } from '../users/member';
import { presentPerson } from '../users/present';
import type { UserRecord } from '../users/tables';
import type { FriendshipRecord } from './tables';

const FRIENDS_PATH = '/profile/friends/all';

const nameOf = (user: UserRecord): string => presentPerson(user).profile.full_name;

const quoted = (user: UserRecord, message: string): string[] =>
  message ? [`${user.first_name} writes:\n${message}`] : [];

export const notificationKey = ({ id }: FriendshipRecord): string => `friend:${id}`;

/** The session has the `HasFriends` tag and the count of requests. */
export function announceChange(...userIds: (number | null)[]): void {
  for (const id of userIds.filter((each) => each !== null)) {
    push(rooms.user(id), 'friendships.changed', {});
    push(rooms.user(id), 'session.changed', {});
  }
}

/** However often a request is resent, or withdrawn and made again, it is mailed once an hour. */
export async function announceRequest(
  { user, promotion }: Member,
  recipient: UserRecord,
  request: FriendshipRecord,
): Promise<void> {
  const label = promotion.friend_label.toLowerCase();
  const title = `New ${label} request`;
  const news = `${nameOf(user)} would like to be your ${label}`;
  await notify({
    userId: recipient.id,
    type: 'friend',
    key: notificationKey(request),
    title,
    message: `${news}.`,
    link: FRIENDS_PATH,
  });
  await unlessRepeated(['friend request', user.id, recipient.id], async () => {
    await mailMember({ user: recipient, promotion }, 'email_friend_requests', {
      subject: news,
      heading: title,
      paragraphs: [`${news} in ${promotion.program_name}.`, ...quoted(user, request.message)],
      action: { label: 'Answer the request', url: promotionOrigin(promotion) + FRIENDS_PATH },
    });
  });
  announceChange(user.id, recipient.id);
}

export function announceAcceptance(
  { user, promotion }: Member,
  friendship: FriendshipRecord,
): Promise<void> {
  return notify({
    userId: friendship.friender_id,
    type: 'friend',
    key: notificationKey(friendship),
    title: 'Request accepted',
    message: `${nameOf(user)} is now your ${promotion.friend_label.toLowerCase()}.`,
    link: FRIENDS_PATH,
  });
}

export async function mailInvitation(
  { user, promotion }: Member,
  to: string,
  message: string,
): Promise<void> {
  const { program_name, organization } = promotion;
  await queueMail({
    kind: 'personal',
    promotion,
    to,
    userId: user.id,
    replyTo: user.email,
    content: {
      subject: `${nameOf(user)} invites you to ${program_name}`,
      heading: `Join ${user.first_name} in ${program_name}`,
      paragraphs: [
        `${program_name} is the well-being program at ${organization.name}. Small daily activities earn ${pointsWord(2, promotion)}, and those reveal a painting of your own.`,
        ...quoted(user, message),
      ],
      action: { label: 'Take a look', url: `${promotionOrigin(promotion)}/` },
      footnote: `${nameOf(user)} (${user.email}) sent you this invitation. You have not been added to any list.`,
    },
  });
}
