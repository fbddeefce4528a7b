import type { NewPostInput, Post } from '@brushwork/contracts/api/wall';
import { BLANK_COMMENT, BLANK_POST, WALL_LIMITS } from '@brushwork/contracts/wall';
import { ApiError, useMutation } from '@brushwork/shared/platform';
import { useRef } from 'react';
import { api } from '../api';

const KINDS = {
  post: {
    blank: BLANK_POST,
    failed: 'Oops, there was a problem saving your post.',
    maxLength: WALL_LIMITS.postLength,
  },
  comment: {
    blank: BLANK_COMMENT,
    failed: 'Oops, the comment could not be saved.',
    maxLength: WALL_LIMITS.commentLength,
  },
};
type Kind = keyof typeof KINDS;

/** Refuses, as the server would, text that is not worth sending. */
export function checkText(kind: Kind, content = ''): void {
  const { blank, maxLength } = KINDS[kind];
  const { length } = content.trim();
  if (length === 0) throw new ApiError(422, { errors: [blank] });
  if (length <= maxLength) return;
  const tooLong = `A ${kind} must be ${maxLength} characters or fewer. This one has ${length}.`;
  throw new ApiError(422, { errors: [tooLong] });
}

/** The server's reason for a refusal; for any other failure, the general words. */
export function failureText(kind: Kind, error: Error | null): string | undefined {
  if (!error) return undefined;
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  return isRefusal ? error.message : KINDS[kind].failed;
}

export interface Writer {
  send: (draft: NewPostInput) => void;
  isSending: boolean;
  failure: string | undefined;
  /** For each change of the text, which the failure is then no longer about. */
  clearFailure: () => void;
}

/** Sends a post or comment. Sent again unchanged after a failure, it keeps its key and is made once. */
export function useWritePost(kind: Kind, onWritten: (post: Post) => unknown): Writer {
  const attempt = useRef<{ draft: string; key: string }>(undefined);

  const { mutate, isPending, error, reset } = useMutation({
    async mutationFn(body: NewPostInput) {
      checkText(kind, body.content);
      const draft = JSON.stringify(body);
      if (attempt.current?.draft !== draft) {
        attempt.current = { draft, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      }
      const answer = await api('POST /api/posts', {
        body: { ...body, client_key: attempt.current.key },
      });
      attempt.current = undefined;
      return answer.data;
    },
    onSuccess: (post) => onWritten(post),
  });

  return {
    send: (draft) => !isPending && mutate(draft),
    isSending: isPending,
    failure: failureText(kind, error),
    clearFailure: () => error && reset(),
  };
}
