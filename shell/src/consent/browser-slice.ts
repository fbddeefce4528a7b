import type { BrowserChoice } from '@brushwork/contracts/cookies';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { type Consent, readChoices, readConsent } from './cookies';

interface BrowserState {
  consent: Consent | null;
  choices: BrowserChoice[];
}

/** Mirrors the cookies, and stands in for them in a browser that blocks them. */
export const browserSlice = createSlice({
  name: 'browser',
  initialState: (): BrowserState => ({ consent: readConsent(), choices: readChoices() }),
  reducers: {
    consentGiven(state, { payload }: PayloadAction<Consent>) {
      state.consent = payload;
    },
    choiceMade(state, { payload }: PayloadAction<{ name: BrowserChoice; isOn: boolean }>) {
      state.choices = state.choices.filter((name) => name !== payload.name);
      if (payload.isOn) state.choices.push(payload.name);
    },
  },
});

export const { consentGiven, choiceMade } = browserSlice.actions;
