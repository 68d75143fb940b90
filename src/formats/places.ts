import { visit } from 'jsonc-parser';
import type { Problem } from '../engine/scenario/scenario';
import type { FileProblem } from './file-error';
import { asHex, quote, squash } from './names';

export type Path = Problem['path'];

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value;
}

/** `pieces[2].hex` */
export function pathText(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[\p{L}\d$_-]{1,60}$/u.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return steps.join('').replace(/^\./, '');
}

/** A value on the way to some problem. */
interface Place {
  within: Map<string | number, Place>;
  line?: number;
  /** How many items of this list have gone by. A repeated key carries on counting, as its lists are joined. */
  items: number;
}

function newPlace(): Place {
  return { within: new Map(), items: 0 };
}

/** Paths name the tidied file, so keys are matched as loosely as they were read. */
function placeWithin(parent: Place, step: string | number): Place {
  const key = typeof step === 'number' ? step : squash(asHex(step));
  if (!parent.within.has(key)) parent.within.set(key, newPlace());
  return parent.within.get(key)!;
}

function findLines(text: string, root: Place): void {
  const open: { place: Place | undefined; list: boolean }[] = [];
  let keyed: Place | undefined = root;
  const reach = (line: number): Place | undefined => {
    const parent = open.at(-1);
    const place = parent?.list ? parent.place?.within.get(parent.place.items++) : keyed;
    if (place && parent) place.line = line + 1;
    return place;
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => void open.push({ place: reach(line), list: false }),
      onArrayBegin: (_offset, _length, line) => void open.push({ place: reach(line), list: true }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (key) => void (keyed = open.at(-1)?.place?.within.get(squash(asHex(key)))),
      onLiteralValue: (_value, _offset, _length, line) => void reach(line),
    },
    { allowTrailingComma: true },
  );
}

/** Gives problems their paths and, where the file's text is at hand, their lines. A missing key takes its object's. */
export function locate(problems: readonly Problem[], text?: string): FileProblem[] {
  const root = newPlace();
  const trails = problems.map(({ path }) => {
    let place = root;
    return path.map((step) => (place = placeWithin(place, step)));
  });
  if (text !== undefined && problems.length > 0) findLines(text, root);
  return problems.map(({ message, path }, index) => {
    const line = trails[index]?.findLast((place) => place.line)?.line;
    return { message, ...(line && { line }), ...(path.length > 0 && { path: pathText(path) }) };
  });
}
