import type { Activity } from '@brushwork/contracts/api/activities';
import {
  ApiError,
  errorMessage,
  toast,
  useMutation,
  usePromotion,
} from '@brushwork/shared/platform';
import { Alert, Button, ChoiceGroup, formatDay, pointsText } from '@brushwork/shared/ui';
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import styles from './activity-dialog.module.css';
import { answerQuiz } from './queries';

const WRONG_ANSWER = 406;

/** The question is in the dialog's body and its button in the footer. This is what they share. */
interface Quiz {
  form: RefObject<HTMLFormElement | null>;
  answer: number | null;
  wrongAnswers: readonly number[];
  /** The hint after a wrong answer, or the reason for any other failure. */
  refusal: string | null;
  isChecking: boolean;
  wasTried: boolean;
  choose: (answer: number) => void;
  /** Checks the chosen answer, or leads to the question when there is none yet. */
  proceed: () => void;
}

export function useQuiz(activity: Activity): Quiz {
  const promotion = usePromotion();
  const form = useRef<HTMLFormElement>(null);
  const [answer, choose] = useState<number | null>(null);
  const [wrongAnswers, setWrongAnswers] = useState<number[]>([]);
  const check = useMutation({
    mutationFn: (index: number) => answerQuiz(promotion.id, activity.id, index),
    onSuccess: ({ points_awarded: points, recorded_on }) => {
      if (points === 0) return;
      const verb = points === 1 ? 'was' : 'were';
      toast.success(
        `Your ${pointsText(points, promotion, 'quiz')} ${verb} added to ${formatDay(recorded_on)}.`,
      );
    },
    onError: (error, index) => {
      if (error instanceof ApiError && error.status === WRONG_ANSWER)
        setWrongAnswers((before) => [...before, index]);
    },
  });

  useEffect(() => {
    if (check.error) form.current?.scrollIntoView({ block: 'end' });
  }, [check.error]);

  function proceed(): void {
    if (answer !== null) {
      if (!check.isPending) check.mutate(answer);
      return;
    }
    form.current?.querySelector('input')?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'end' });
  }

  return {
    form,
    answer,
    wrongAnswers,
    refusal: check.error && errorMessage(check.error),
    isChecking: check.isPending,
    wasTried: !check.isIdle,
    choose,
    proceed,
  };
}

export function QuizQuestion({ activity, quiz }: { activity: Activity; quiz: Quiz }): ReactElement {
  return (
    <form
      ref={quiz.form}
      className={styles.quiz}
      onSubmit={(event) => {
        event.preventDefault();
        quiz.proceed();
      }}
    >
      <h3>Quiz</h3>
      <ChoiceGroup
        label={activity.question}
        value={quiz.answer}
        error={quiz.refusal}
        onChange={quiz.choose}
        options={activity.answers.map((label, value) => {
          const invalid = quiz.wrongAnswers.includes(value);
          return { value, label, invalid, hint: invalid && 'Incorrect' };
        })}
      />
      {/* Lets Enter check the answer. */}
      <button type="submit" hidden />
    </form>
  );
}

export function QuizAction({ quiz }: { quiz: Quiz }): ReactElement {
  const promotion = usePromotion();
  return (
    <>
      <p className={styles.notice}>
        <strong>Pass the quiz to add this to your list</strong>{' '}
        <small>
          It earns {pointsText(promotion.trivia_points, promotion)}, however many tries it takes.
        </small>
      </p>
      <Button busy={quiz.isChecking} onClick={quiz.proceed}>
        {quiz.answer === null ? 'Take the quiz' : 'Check answer'}
      </Button>
    </>
  );
}

/** `isFresh`: it was passed just now, so the explanation takes the question's place and focus. */
export function PassedQuiz({
  activity,
  isFresh,
}: {
  activity: Activity;
  isFresh: boolean;
}): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const answer = activity.answers[activity.user_activity?.answer_idx ?? -1];

  useEffect(() => {
    if (!isFresh) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [isFresh]);

  return (
    <section className={styles.quiz}>
      <h3 ref={heading} tabIndex={-1}>
        Quiz passed
      </h3>
      <p>{activity.question}</p>
      <Alert kind="success" title={answer}>
        {activity.explanation}
      </Alert>
    </section>
  );
}
