/**
 * A record as text: by its byte-order mark, as UTF-8, in the charset that it names, or else as Latin-1.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function decode(bytes) {
  const latin = new TextDecoder("latin1").decode(bytes);
  const marked = { ÿþ: "utf-16le", þÿ: "utf-16be" }[latin.slice(0, 2)];
  const named = /\bCA\s*\[\s*([\w-]+)/.exec(latin)?.[1];
  /** @type {[charset: string | undefined, fatal: boolean][]} */
  const tries = [
    [marked, false],
    ["utf-8", true],
    [named, false],
  ];
  for (const [charset, fatal] of tries) {
    try {
      if (charset) return new TextDecoder(charset, { fatal }).decode(bytes);
    } catch {
      // It is not in that charset, or the browser knows none of that name.
    }
  }
  return latin;
}
