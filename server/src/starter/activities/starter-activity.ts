/** A small daily practice, with the quiz that adds it to a participant's list. */
export interface StarterActivity {
  /** Dash-case; also names the picture, `content/activities/<key>.webp`. */
  key: string;
  name: string;
  /** One line of plain text. */
  blurb: string;
  /** HTML: the steps, why they help, and a variation. */
  content: string;
  question: string;
  answers: string[];
  correctIndex: number;
  /** Shown after a wrong answer. */
  hint: string;
  /** Shown after the right answer. */
  explanation: string;
}

export interface StarterActivityCategory {
  key: string;
  name: string;
  description: string;
  /** One for each week, in order. */
  activities: readonly StarterActivity[];
}
