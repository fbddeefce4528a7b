import type { BrowserChoice } from '@brushwork/contracts/cookies';
import { bus } from '@brushwork/shared/platform';
import { currentSession, setUserFlag } from '../session/session';
import { selectSession } from '../session/session-slice';
import { type ShellState, store } from '../state/store';
import { choiceMade, consentGiven } from './browser-slice';
import { type Consent, writeChoice, writeConsent } from './cookies';

export function giveConsent(consent: Consent): void {
  writeConsent(consent);
  store.dispatch(consentGiven(consent));
}

/** A user's choices are on their account, and a visitor's are in the browser. */
export function selectChoice(state: ShellState, name: BrowserChoice): boolean {
  return selectSession(state).user?.flags[name] ?? state.browser.choices.includes(name);
}

function chooseInBrowser(name: BrowserChoice, isOn: boolean): void {
  writeChoice(name, isOn);
  store.dispatch(choiceMade({ name, isOn }));
}

export function choose(name: BrowserChoice, isOn: boolean): void {
  if (currentSession().user) void setUserFlag(name, isOn);
  else chooseInBrowser(name, isOn);
}

/** Someone who needed high contrast to sign in needs it afterwards too. */
export function carryChoicesIntoAccounts(): void {
  bus.subscribe('session.started', () => {
    for (const name of store.getState().browser.choices) {
      void setUserFlag(name, true);
      chooseInBrowser(name, false);
    }
  });
}
