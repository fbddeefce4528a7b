/** A short daily read, shown in the library and sent as the day's e-mail. */
export interface StarterTip {
  /** Dash-case; also names the picture, `content/tips/<key>.webp`. */
  key: string;
  title: string;
  /** One line of plain text. */
  summary: string;
  /** HTML. */
  content: string;
  /** The key of an activity category. */
  category: 'optimism' | 'mindfulness' | 'gratitude' | 'connection' | 'movement';
  emailSubject: string;
}

/** Lays out a tip: its paragraphs, then one thing to try. Every part is trusted HTML. */
export function tipContent(paragraphs: string[], toTry: string): string {
  return [...paragraphs, `<strong>Try it today:</strong> ${toTry}`]
    .map((text) => `<p>${text}</p>`)
    .join('\n');
}
