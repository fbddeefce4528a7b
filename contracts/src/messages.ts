/** Individual, group and team. */
export const CONVERSATION_TYPES = ['i', 'g', 't'] as const;

/** All but `message` are notes of what happened to a group. */
export const MESSAGE_ACTIONS = [
  'message',
  'created',
  'added',
  'removed',
  'left',
  'renamed',
] as const;

export const CONVERSATIONS_PAGE_SIZE = 30;
export const MESSAGES_PAGE_SIZE = 30;

export const MESSAGE_LIMITS = {
  contentLength: 4000,
  nameLength: 80,
  groupMembers: 50,
  perMinute: 60,
  groupChangesPerHour: 100,
} as const;

/** The browser checks a draft first; the server checks again in the same words. */
export const MESSAGE_ERRORS = {
  blank: 'Write a message or add a photo.',
  tooLong: `Message must be ${MESSAGE_LIMITS.contentLength} characters or fewer.`,
} as const;

/** Stands for the name of someone who has been erased. */
export const FORMER_PARTICIPANT = 'Former participant';
