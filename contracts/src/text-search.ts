/** Text without its case, its accents or its curly apostrophes. */
export function fold(text: string): string {
  return text
    .replace(/[‘’‛ʼ`´′]/g, "'")
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
}

/**
 * A test for texts that hold every word of a search between them, whatever the case, the accents
 * or the kind of apostrophe. An empty search matches everything.
 */
export function matcherFor(search: string): (texts: readonly string[]) => boolean {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return (texts) => {
    if (words.length === 0) return true;
    const whole = fold(texts.join('\n'));
    return words.every((word) => whole.includes(word));
  };
}
