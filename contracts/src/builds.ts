/** The shell is stored and published like a remote, under this name. */
export const SHELL_NAME = 'shell';

export const BUILD_NAME = /^(?=.{2,30}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
export const BUILD_NAME_RULE =
  'A name has 2 to 30 lower-case letters, digits and single dashes, and starts with a letter.';

/** A version is this many hexadecimal digits of the hash of a manifest. */
export const VERSION_LENGTH = 12;

/** What a site accepts of a build. docs/remotes.md lists them. */
export const BUILD_LIMITS = {
  archiveBytes: 20 * 1024 * 1024,
  unpackedBytes: 60 * 1024 * 1024,
  manifestBytes: 512 * 1024,
  files: 1000,
  /** Of each kind: routes, menu entries, slots, landings and gates. */
  declarations: 100,
  bootCallsPerRoute: 8,
  preloadsPerRoute: 8,
  failureMessageLength: 500,
} as const;
