/** Holds `accept` or `decline`: whether this browser may remember choices between visits. */
export const CONSENT_COOKIE = 'hes_ga_consent';

/** Comes and goes with the session's cookie. Scripts can read it, so offline they know of that. */
export const SIGNED_IN_COOKIE = 'brushwork_signed_in';
/** Its value after a logout made offline. The server then takes that browser for signed out. */
export const LOGGED_OUT = 'out';

/** Choices made while signed out. A user's own are flags on their account. */
export const CHOICE_COOKIES = {
  show_high_contrast: 'brushwork_high_contrast',
  mobile_prompt_dismissed: 'brushwork_app_prompt_dismissed',
} as const;
export type BrowserChoice = keyof typeof CHOICE_COOKIES;
