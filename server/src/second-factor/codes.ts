import { randomBytes } from 'node:crypto';
import type { SecondFactorOffer } from '@brushwork/contracts/api/second-factor';
import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import { hashToken } from '../platform/tokens';

const RECOVERY_CODES = 10;

/** 80 bits: too many to guess, even with the hashes in hand. */
const RECOVERY_BYTES = 10;

const tidy = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

export function newOffer(issuer: string, label: string): SecondFactorOffer {
  const totp = new TOTP({ issuer, label, secret: new Secret({ size: 20 }) });
  const uri = totp.toString();
  const picture = Buffer.from(renderSVG(uri, { border: 4 })).toString('base64');
  return { secret: totp.secret.base32, uri, qr_code: `data:image/svg+xml;base64,${picture}` };
}

/** The half minute that a code belongs to, if that is this one or a neighbour. */
export function stepOf(secret: string, typed: string): number | undefined {
  // The app in someone's pocket knows nothing of the demo's clocks.
  const timestamp = Date.now();
  const totp = new TOTP({ secret });
  const token = tidy(typed);
  const delta = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    Secret.fromHex(randomBytes(RECOVERY_BYTES).toString('hex')).base32.replace(/.{4}\B/g, '$&-'),
  );
}

/** Base 32 has no 0 or 1, so those can only be misread letters. */
export const hashRecoveryCode = (typed: string): string =>
  hashToken(tidy(typed).replaceAll('0', 'O').replaceAll('1', 'I'));
