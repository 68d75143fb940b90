export type Rgb = readonly [red: number, green: number, blue: number];

/** Reads `#rgb` or `#rrggbb`. Anything else is grey. */
export function rgb(colour: string): Rgb {
  const digits = /^#([\da-f]{6}|[\da-f]{3})/i.exec(colour)?.[1] ?? '888';
  const value = parseInt(digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: string, to: string, share: number): string {
  const target = rgb(to);
  const parts = rgb(from).map((part, index) => Math.round(part + ((target[index] ?? 0) - part) * share));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** Towards white above 0, and towards black below. */
export function shade(colour: string, by: number): string {
  return mix(colour, by > 0 ? '#fff' : '#000', Math.min(1, Math.abs(by)));
}
