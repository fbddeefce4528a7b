import type { Result } from 'axe-core';
import { heading } from './controls';

export const SCREENS = [
  { name: 'a phone', width: 390, height: 844 },
  { name: 'a desktop', width: 1280, height: 800 },
];

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

type AxeWindow = Window & { axe?: typeof import('axe-core') };

/** The site's CSP forbids `eval`, so axe comes as a script from the page's own origin. */
function loadAxe(page: AxeWindow) {
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((body) => {
    cy.intercept('/axe.js', { body, headers: { 'content-type': 'text/javascript' }, log: false });
  });
  cy.then(() => {
    page.document.head.append(
      Object.assign(page.document.createElement('script'), { src: '/axe.js' }),
    );
  });
  cy.wrap(page, { log: false }).should('have.property', 'axe');
}

const describeViolation = ({ id, nodes }: Result) =>
  `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`;

/** Text that is fading in has, for that moment, too little contrast. */
async function violationsOnceStill(page: AxeWindow): Promise<string | undefined> {
  const ending = page.document
    .getAnimations()
    .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 3000);
  await Promise.allSettled(ending.map((animation) => animation.finished));

  const results = await page.axe?.run(page.document, { runOnly: WCAG_AA });
  return results?.violations.map(describeViolation).join('\n');
}

let isChecking = true;

/** For `cy.origin`, where axe can't be served. It has its own copy of this module. */
export function skipAccessibilityChecks() {
  isChecking = false;
}

/** Fails on any WCAG 2.2 AA violation in what the page shows now. */
export function checkAccessibility() {
  if (!isChecking) return;
  cy.window({ log: false }).then((page: AxeWindow) => {
    if (!page.axe) loadAxe(page);
    cy.then({ timeout: 60_000 }, async () => {
      // A dialog or toast may start to fade in while axe runs, so a finding has to show twice.
      const violations = (await violationsOnceStill(page)) && (await violationsOnceStill(page));
      expect(violations, 'accessibility violations').to.equal('');
    });
  });
}

/** A control that has scrolled half under the header would count as too small. */
export function checkFromTop() {
  cy.scrollTo('top', { ensureScrollable: false });
  checkAccessibility();
}

/** Waits for a screen and all that it loads, and checks it. */
export function arriveAt(title: string) {
  heading(title);
  cy.get('main [role="status"]:contains("Loading")').should('not.exist');
  checkFromTop();
}
