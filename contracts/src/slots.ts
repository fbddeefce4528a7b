/** Places in one build's screen that another remote fills, with the props that it is given. */
export interface SlotProps {
  /** The discussion under a gallery item, recipe or tip. */
  comments: { subject: 'Work' | 'Recipe' | 'Tip'; id: number };
  /** A button that shares a library item to the wall. */
  share: { subject: 'Recipe' | 'Tip' | 'Article'; id: number; title: string };
  /** A person's name, which opens their card. */
  'user.card': { userId: number; name: string };
  'onboarding.team': { onDone: () => void };
  /** More things to tick on a day of the logging screen. */
  'logging.extras': { date: string; locked: boolean };
  /** The questions that registration asks. Their answers travel with the registration form. */
  'registration.assessment': {
    answers: Record<string, string>;
    errors: Record<string, string>;
    onChange: (answers: Record<string, string>) => void;
  };
}
export type SlotName = keyof SlotProps;
