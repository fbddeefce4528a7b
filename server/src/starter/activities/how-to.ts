interface HowTo {
  intro: string;
  steps: string[];
  why: string;
  variation: string;
}

/** Lays out an activity's page, so that all of them read alike. Every part is trusted HTML. */
export function howTo({ intro, steps, why, variation }: HowTo): string {
  return [
    `<p>${intro}</p>`,
    `<h3>How to do it</h3><ol>${steps.map((step) => `<li>${step}</li>`).join('')}</ol>`,
    `<h3>Why it helps</h3><p>${why}</p>`,
    `<h3>Another way</h3><p>${variation}</p>`,
  ].join('\n');
}
