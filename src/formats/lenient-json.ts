import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../engine/scenario/limits';
import { FileError, type FileProblem } from './file-error';
import { checkValues, TOO_DEEP } from './limits';
import { quote } from './names';

/** The values of a key that one object gives more than once. */
export class Repeated {
  constructor(readonly values: unknown[]) {}
}

export interface Parsed {
  value: unknown;
  problems: FileProblem[];
  /** Whether the value is all that the writer meant, as it is when nothing worse than a comma is missing. */
  whole: boolean;
}

/** Past this many, syntax errors are mostly echoes of the first. */
const MOST_ERRORS = 20;
/** What is not JSON at all may have no end of errors on one line. */
const MOST_ECHOES = 1000;

/** Every hex of the largest map, twice over. Each entry may be a problem to report. */
const LONGEST_LIST = 2 * LIMITS.mapSide ** 2;

const EXPECTED: Readonly<Record<string, string>> = {
  CommaExpected: 'a comma',
  ColonExpected: 'a colon',
  ValueExpected: 'a value',
  PropertyNameExpected: 'a key in double quotes',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
};

function syntaxMessage(code: string, token: string): string {
  if (token === '') return 'The file ends too soon: it is cut short, or a closing bracket is missing.';
  const found = token.startsWith('"') ? quote(token.replaceAll('"', '')) : quote(token);
  if (code in EXPECTED) return `Expected ${EXPECTED[code]} before ${found}.`;
  if (code === 'UnexpectedEndOfString') return `The text ${found} has no closing quote. Write a line break as \\n.`;
  if (code === 'UnexpectedEndOfComment') return 'This comment has no closing */.';
  if (code.includes('Number') || /^(NaN|Infinity)$/.test(token)) return `${found} is not a number.`;
  if (code === 'InvalidSymbol') return `${found} is not JSON. Put keys and text in straight double quotes.`;
  return `The text ${found} has a control character or a stray backslash. Write a backslash as \\\\.`;
}

/** No-break spaces from a web page, a Markdown fence copied with its contents, an end-of-file mark, and a tab inside text. */
function harmless(code: string, token: string): boolean {
  if (code === 'InvalidSymbol') return /^([\s\p{Cf}]*|```\w*)$/u.test(token.replace('\x1a', ''));
  return code === 'InvalidCharacter' && !/\p{Cc}/u.test(token.replaceAll('\t', ''));
}

function put(object: Record<string, unknown>, key: string, value: unknown): void {
  if (Object.hasOwn(object, key)) {
    const earlier = object[key];
    if (earlier instanceof Repeated) earlier.values.push(value);
    else object[key] = new Repeated([earlier, value]);
  } else if (key === '__proto__') {
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  } else object[key] = value;
}

/** Reads JSON with comments and trailing commas, and loses no repeated key. */
export function parseLeniently(text: string): Parsed {
  checkValues(text, LIMITS.typedValues);
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];
  const problems: FileProblem[] = [];
  let key = '';
  let whole = true;
  let errors = 0;
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    if (!Array.isArray(parent)) put(parent, key, value);
    else if (parent.push(value) > LONGEST_LIST) {
      throw new FileError(`A list has too many entries: the limit is ${LONGEST_LIST.toLocaleString('en')}.`);
    }
  };
  const begin = (container: (typeof open)[number], line: number): void => {
    add(container);
    if (open.push(container) > LIMITS.nesting) throw new FileError([{ message: TOO_DEEP, line: line + 1 }]);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => void (key = name),
      onLiteralValue: add,
      onError(error, offset, length, line) {
        const [code, token] = [printParseErrorCode(error), text.slice(offset, offset + length)];
        if (harmless(code, token)) return;
        whole &&= code === 'CommaExpected' && token !== '';
        if (problems.at(-1)?.line !== line + 1) problems.push({ message: syntaxMessage(code, token), line: line + 1 });
        if (problems.length >= MOST_ERRORS || ++errors >= MOST_ECHOES) throw new FileError(problems);
      },
    },
    { allowTrailingComma: true },
  );
  return { value: top[0], problems, whole };
}
