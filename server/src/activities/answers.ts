/** Answers match whatever their case. */
export function isSameAnswer(answer: string, other: string | null): boolean {
  return answer.trim().toLowerCase() === other?.trim().toLowerCase();
}
