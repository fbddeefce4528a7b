const HEADER_BYTES = 13;
const EXTENSION = 0x21;
const FRAME = 0x2c;

function colourTableBytes(flags = 0): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}

/** Data comes in runs, each led by its length, until a run of length 0. */
function afterRuns(bytes: Uint8Array, start: number): number {
  let at = start;
  while (bytes[at]) at += (bytes[at] ?? 0) + 1;
  return at + 1;
}

/** Walks a GIF's blocks until it meets a second frame. False for any other kind of file. */
export function isAnimatedGif(bytes: Uint8Array): boolean {
  if (String.fromCharCode(...bytes.subarray(0, 3)) !== 'GIF') return false;
  let at = HEADER_BYTES + colourTableBytes(bytes[10]);
  let hasFrame = false;
  for (;;) {
    if (bytes[at] === EXTENSION) {
      at = afterRuns(bytes, at + 2);
    } else if (bytes[at] === FRAME && !hasFrame) {
      hasFrame = true;
      at = afterRuns(bytes, at + 11 + colourTableBytes(bytes[at + 9]));
    } else {
      return bytes[at] === FRAME;
    }
  }
}
