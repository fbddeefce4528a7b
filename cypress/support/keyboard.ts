const NAMED_KEYS: Record<string, { windowsVirtualKeyCode: number; text?: string }> = {
  Tab: { windowsVirtualKeyCode: 9 },
  Enter: { windowsVirtualKeyCode: 13, text: '\r' },
  Escape: { windowsVirtualKeyCode: 27 },
};

const MAX_TAB_STOPS = 30;

const dispatchKey = (params: object) =>
  Cypress.automation('remote:debugger:protocol', { command: 'Input.dispatchKeyEvent', params });

/** Real key presses, by the DevTools protocol: `cy.type` only simulates them, and can't Tab. */
export function pressKeys(...keys: string[]) {
  cy.then({ timeout: 30_000 }, async () => {
    for (const key of keys) {
      const details = { key, ...(NAMED_KEYS[key] ?? { text: key }) };
      await dispatchKey({ type: 'keyDown', ...details });
      await dispatchKey({ type: 'keyUp', ...details });
    }
  });
}

/** Presses Tab until the control with this text or label has the focus, and shows that it has. */
export function tabTo(name: RegExp, stopsLeft = MAX_TAB_STOPS) {
  if (stopsLeft === 0) throw new Error(`Tab never reached ${name}`);
  pressKeys('Tab');
  cy.document({ log: false }).then(({ activeElement }) => {
    const isControl = activeElement?.matches('a, button');
    if (!isControl || !name.test(activeElement?.ariaLabel ?? activeElement?.textContent ?? '')) {
      tabTo(name, stopsLeft - 1);
      return;
    }
    cy.focused().should('have.css', 'outline-style', 'solid');
  });
}
