const FIRST_SIZE = 64 * 1024;

/**
 * A workbook's shared strings, packed as bytes. As an array of strings they would each keep alive
 * the piece of XML that they were cut from, and take several times the memory.
 */
export class StringTable {
  #bytes = Buffer.alloc(FIRST_SIZE);
  readonly #ends: number[] = [];

  get length(): number {
    return this.#ends.length;
  }

  add(text: string): void {
    const start = this.#ends.at(-1) ?? 0;
    const end = start + Buffer.byteLength(text);
    if (end > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * end);
    this.#bytes.write(text, start);
    this.#ends.push(end);
  }

  at(index: number): string | undefined {
    const end = this.#ends[index];
    return end === undefined ? undefined : this.#bytes.toString('utf8', this.#ends[index - 1], end);
  }
}
