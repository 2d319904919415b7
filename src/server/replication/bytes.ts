/** Below this, a loop copies faster than a call that needs a view. */
const SHORT_COPY = 48;

/** A growing buffer that is emptied and reused. It is also the `{ offset }` iterator that @colyseus/schema writes with. */
export class Bytes {
  data = new Uint8Array(128);
  offset = 0;

  /** Makes room for this many more bytes, and gives the array to write them to. */
  reserve(count: number): Uint8Array {
    if (this.offset + count > this.data.length) {
      const larger = new Uint8Array(2 * (this.offset + count));
      larger.set(this.data);
      this.data = larger;
    }
    return this.data;
  }

  append(source: Uint8Array, length: number): void {
    const data = this.reserve(length);
    const start = this.offset;
    if (length > SHORT_COPY) data.set(source.subarray(0, length), start);
    else for (let index = 0; index < length; index++) data[start + index] = source[index] as number;
    this.offset = start + length;
  }

  /** What has been written, until the next write. */
  view(): Uint8Array {
    return this.data.subarray(0, this.offset);
  }
}
