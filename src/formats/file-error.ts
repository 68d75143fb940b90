export interface FileProblem {
  message: string;
  line?: number;
  /** Such as `pieces[2].hex`. */
  path?: string;
}

/** `line 12, pieces[2].hex: …`, with whichever of the two is known. */
export function describeProblem({ message, line, path }: FileProblem): string {
  const place = [line && `line ${line}`, path].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** A file that cannot be used. The message lists every problem, one a line. */
export class FileError extends Error {
  override readonly name = 'FileError';
  readonly problems: FileProblem[];

  constructor(cause: string | FileProblem[]) {
    const problems = typeof cause === 'string' ? [{ message: cause }] : cause;
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}
