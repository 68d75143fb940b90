/** Control characters, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line that a terminal shows and cannot obey, whatever file its words came from. */
export function printable(line: string): string {
  return line.replaceAll(/\r?\n|\t/g, ' ').replaceAll(UNPRINTABLE, escaped);
}

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** JSON leaves some unprintable characters bare. Escaping them does not change the value. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2).split('\n'));
}

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Bad input, told in several lines. */
export class Failure extends Error {
  constructor(readonly lines: readonly string[]) {
    super(lines.join('\n'));
  }
}

/** Tells the cause, with no stack trace. */
export function fail(error: unknown): void {
  const lines = error instanceof Failure ? error.lines : [error instanceof Error ? error.message : String(error)];
  for (const line of lines) warn(line);
  process.exitCode = 1;
}

/** As when the output goes to `head`. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(new Error(`Cannot write the output: ${error.message}`));
    process.exit();
  });
  // With nowhere left to complain, the work goes on.
  process.stderr.on('error', () => undefined);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rows of cells as lines, in aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}
