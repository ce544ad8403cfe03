import { DataTexture, RGBAIntegerFormat, UnsignedShortType } from "three";
import { QUAD_WORDS } from "./quads.ts";

export const PAGE_QUADS = 64;
export const TEXTURE_WIDTH = 2048;

const PAGE_WORDS = PAGE_QUADS * QUAD_WORDS;
const PAGES_PER_ROW = TEXTURE_WIDTH / PAGE_QUADS;
const FIRST_ROWS = 32;
/** The tallest texture that all of WebGL2 has: 32 MB, or 4,000 rectangles for each loaded chunk. */
const MAX_ROWS = 2048;

/**
 * Every loaded chunk's rectangles, in one texture cut into pages. Any set of pages is one draw
 * call, and loading or dropping a chunk makes and frees nothing on the graphics card.
 */
export class QuadStore {
  /** The uniform that holds the texture, which is replaced when it grows. */
  readonly uniform: { value: DataTexture };
  #words = new Uint16Array(FIRST_ROWS * PAGES_PER_ROW * PAGE_WORDS);
  readonly #freePages: number[] = [];
  #pagesEverUsed = 0;
  /** Whether the card has the texture, so that sending what changed is enough. */
  #onCard = false;

  constructor() {
    this.uniform = { value: this.#createTexture() };
  }

  get bytes(): number {
    return this.#words.byteLength;
  }

  /** Returns the pages that now hold the rectangles. The last is padded with empty ones. */
  add(quads: Uint16Array): number[] {
    const pages: number[] = [];
    for (let start = 0; start < quads.length; start += PAGE_WORDS) {
      const page = this.#freePages.pop() ?? this.#newPage();
      const at = page * PAGE_WORDS;
      this.#words.fill(0, at, at + PAGE_WORDS).set(quads.subarray(start, start + PAGE_WORDS), at);
      if (this.#onCard) this.uniform.value.addUpdateRange(at, PAGE_WORDS);
      this.uniform.value.needsUpdate = true;
      pages.push(page);
    }
    return pages;
  }

  free(pages: readonly number[]): void {
    this.#freePages.push(...pages);
  }

  /** After the context was lost: the next upload must be whole. */
  resend(): void {
    this.#onCard = false;
    this.uniform.value.clearUpdateRanges();
    this.uniform.value.needsUpdate = true;
  }

  dispose(): void {
    this.uniform.value.dispose();
  }

  #newPage(): number {
    if (this.#pagesEverUsed * PAGE_WORDS === this.#words.length) {
      if (this.#pagesEverUsed === MAX_ROWS * PAGES_PER_ROW) {
        throw new RangeError(`The ground's mesh has outgrown its ${this.bytes} bytes`);
      }
      const old = this.#words;
      this.#words = new Uint16Array(old.length * 2);
      this.#words.set(old);
      this.uniform.value.dispose();
      this.uniform.value = this.#createTexture();
    }
    return this.#pagesEverUsed++;
  }

  #createTexture(): DataTexture {
    const rows = this.#words.length / (TEXTURE_WIDTH * QUAD_WORDS);
    const texture = new DataTexture(
      this.#words,
      TEXTURE_WIDTH,
      rows,
      RGBAIntegerFormat,
      UnsignedShortType,
    );
    texture.internalFormat = "RGBA16UI";
    texture.needsUpdate = true;
    texture.onUpdate = () => this.#onCard = true;
    this.#onCard = false;
    return texture;
  }
}
