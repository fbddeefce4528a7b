import type { Comment } from '@brushwork/contracts/api/wall';

const MINUTE_MS = 60_000;
const MOST_NAMES = 3;

const nameList = new Intl.ListFormat('en-GB');

export const typeName = ({ depth }: Comment): string => (depth > 0 ? 'Comment' : 'Post');

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function likeText({
  likes,
  likes_count,
  liked,
}: Pick<Comment, 'likes' | 'likes_count' | 'liked'>): string {
  if (likes_count > MOST_NAMES) return `${likes_count} people like this`;
  const names = likes.map(({ user }, index) =>
    liked && index === 0 ? 'You' : user.profile.full_name,
  );
  return `${nameList.format(names)} ${names.length === 1 && !liked ? 'likes' : 'like'} this`;
}

/** Relative within a day, and like "3/7, 2:05pm" after that. */
export function postedWhen(time: Date, now: Date): string {
  const minutes = Math.trunc((now.getTime() - time.getTime()) / MINUTE_MS);
  if (minutes === 0) return 'Just now';
  if (minutes > 0 && minutes < 60) return `${counted(minutes, 'minute')} ago`;
  if (minutes > 0 && minutes < 24 * 60) return `${counted(Math.floor(minutes / 60), 'hour')} ago`;

  const hours = time.getHours();
  const clock = `${hours % 12 || 12}:${String(time.getMinutes()).padStart(2, '0')}`;
  return `${time.getMonth() + 1}/${time.getDate()}, ${clock}${hours < 12 ? 'am' : 'pm'}`;
}
