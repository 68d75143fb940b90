import type * as z from 'zod';
import type { Problem } from '../engine/scenario/scenario';
import { quote, unknownName } from './names';
import { valueAt, type Path } from './places';

type Issue = z.core.$ZodIssue;

export const MISSING = 'This is missing.';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

function notAmong(value: unknown, allowed: readonly unknown[]): string {
  const names = allowed.filter((name) => typeof name === 'string');
  if (typeof value === 'string' && names.length > 1) return unknownName('value', value, names);
  return `Expected ${allowed.map(quote).join(' or ')}, not ${quote(value)}.`;
}

function outOfRange(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, value: unknown): string {
  const big = issue.code === 'too_big';
  const bound = (big ? issue.maximum : issue.minimum).toLocaleString('en');
  if (typeof value === 'string' || Array.isArray(value)) {
    const has = `${value.length.toLocaleString('en')} ${typeof value === 'string' ? 'characters' : 'entries'}`;
    if (issue.exact) return `This has ${has}, and needs exactly ${bound}.`;
    if (big) return `This has ${has}: the limit is ${bound}.`;
    return value.length === 0 ? 'This cannot be empty.' : `This has ${has}, and needs at least ${bound}.`;
  }
  if (!issue.inclusive) return `${quote(value)} must be ${big ? 'less' : 'more'} than ${bound}.`;
  return `${quote(value)} is too ${big ? 'large: the limit' : 'small: the least'} is ${bound}.`;
}

function messageOf(issue: Issue, value: unknown): string {
  switch (issue.code) {
    case 'invalid_type':
      return `Expected ${KINDS[issue.expected] ?? issue.expected}, not ${quote(value)}.`;
    case 'invalid_value':
      return notAmong(value, issue.values);
    case 'too_big':
    case 'too_small':
      return outOfRange(issue, value);
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options)
        ? notAmong(value, issue.options)
        : `${quote(value)} does not fit here.`;
    case 'invalid_format':
      return issue.message.startsWith('expected')
        ? `E${issue.message.slice(1)}, not ${quote(value)}.`
        : `${quote(value)} does not fit here.`;
    default:
      return issue.message;
  }
}

/** Whether a branch of a union failed only inside the value, and so is the kind of thing that was meant. */
function wasMeant(issues: Issue[]): boolean {
  return issues.every(({ path, code }) => path.length > 0 || (code !== 'invalid_type' && code !== 'invalid_value'));
}

/** Zod's issues with a value, in plain words. */
export function schemaProblems(issues: readonly Issue[], root: unknown, within: Path = []): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const path = [...within, ...issue.path.map((step) => (typeof step === 'number' ? step : String(step)))];
    const value = valueAt(root, path);
    if (issue.code === 'invalid_key') {
      return issue.issues.map((inner) => ({ path, message: messageOf(inner, path.at(-1)) }));
    }
    if (value === undefined && issue.code !== 'custom') {
      const only = issue.code === 'invalid_value' && issue.values.length === 1;
      return [{ path, message: only ? `${MISSING} It must be ${quote(issue.values[0])}.` : MISSING }];
    }
    if (issue.code === 'invalid_union') {
      const meant = issue.errors.filter(wasMeant).toSorted((a, b) => a.length - b.length)[0];
      if (meant) return schemaProblems(meant, root, path);
      const allowed = issue.errors.flat().flatMap((inner) => (inner.code === 'invalid_value' ? inner.values : []));
      if (allowed.length > 1) return [{ path, message: notAmong(value, allowed) }];
    }
    return [{ path, message: messageOf(issue, value) }];
  });
}
