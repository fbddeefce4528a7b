import { isSameAnswer } from '../activities/answers';
import type { ActivityRecord } from '../activities/tables';
import { invalid } from '../platform/errors';

type Quiz = Pick<ActivityRecord, 'question' | 'answers' | 'correct_answer'>;

export const NO_QUIZ: Quiz = { question: null, answers: [], correct_answer: null };

/** -1 if there is no right answer. */
export function correctIndex({ answers, correct_answer }: Quiz): number {
  return answers.findIndex((answer) => isSameAnswer(answer, correct_answer));
}

/** A quiz is either absent or can be passed, by exactly one of its answers. */
export function requireSoundQuiz(quiz: Quiz): void {
  const { question, answers } = quiz;
  if (question === null) {
    if (answers.length > 0) throw invalid('Write a question, or remove the answers.', 'question');
    return;
  }
  if (answers.length < 2) throw invalid('A quiz needs at least two answers.', 'answers');
  const repeats = (answer: string, index: number): boolean =>
    answers.slice(0, index).some((earlier) => isSameAnswer(earlier, answer));
  if (answers.some(repeats)) throw invalid('Each answer must be different.', 'answers');
  if (correctIndex(quiz) < 0) {
    throw invalid('The correct answer must be one of the answers.', 'correct_answer');
  }
}
