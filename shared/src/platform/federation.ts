/** How long a remote's files may take. It leaves time to say why within ten seconds. */
export const LOAD_TIMEOUT_MS = 8000;

/** The global that a build's entry defines. A bare name could clash with an element's id. */
export function containerName(buildName: string): string {
  return `brushwork_${buildName.replaceAll('-', '_')}`;
}
