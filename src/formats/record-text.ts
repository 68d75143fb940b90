import type { MatchRecord } from '../engine/record/record';

/** A record as a file: compact JSON, with a line for each move. */
export function writeRecord({ format, version, moves, ...rest }: MatchRecord): string {
  const parts = Object.entries({ format, version, ...rest })
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => `${JSON.stringify(key)}:${JSON.stringify(part)},\n`);
  return `{${parts.join('')}"moves":[\n${moves.map((move) => JSON.stringify(move)).join(',\n')}\n]}\n`;
}
