import { parseTree, type Node } from 'jsonc-parser';
import { isObject, same, type Ruleset, type Scenario } from '../../../engine';
import { parseLeniently } from '../../../formats/lenient-json';
import { spelt } from '../../../formats/names';
import { prettyJson } from '../../../formats/pretty-json';
import { writeScenario } from '../../../formats/scenario-file';
import { readDraft } from './read';

/** A member of a list or an object: its new text, and the node that it takes the place of. */
interface Member {
  text: string;
  node?: Node;
}

function textOf(source: string, { offset, length }: Node): string {
  return source.slice(offset, offset + length);
}

function indentAt(source: string, offset: number): string {
  return /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', offset) + 1, offset))![0];
}

function fresh(value: unknown, source: string, beside: Node): string {
  const lines = prettyJson({ '': value })
    .split('\n')
    .slice(1, -1)
    .map((line) => line.slice(2));
  return lines
    .join(`${source.includes('\r\n') ? '\r\n' : '\n'}${indentAt(source, beside.offset)}`)
    .slice('"": '.length);
}

function listMembers(source: string, nodes: Node[], before: unknown[], after: unknown[]): Member[] {
  let next = 0;
  return after.map((item, index) => {
    const spare = before.length - next - (after.length - index);
    const found = before.slice(next, next + Math.max(0, spare) + 2).findIndex((old) => same(old, item));
    if (found < 0 && spare < 0 && (next >= before.length || after.some((it) => same(it, before[next])))) {
      return { text: fresh(item, source, nodes.at(-1)!) };
    }
    const at = next + Math.max(0, found);
    next = at + 1;
    return { node: nodes[at], text: rewritten(source, nodes[at]!, before[at], item) };
  });
}

function objectMembers(
  source: string,
  nodes: Node[],
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): Member[] {
  const keys = nodes.map((node) => spelt(String(node.children![0]!.value), Object.keys(before)));
  const kept = nodes.flatMap((node, index) => {
    const [key, value] = [keys[index], node.children![1]!];
    if (key === undefined) return [{ node, text: textOf(source, node) }];
    if (after[key] === undefined) return [];
    return [
      { node, text: source.slice(node.offset, value.offset) + rewritten(source, value, before[key], after[key]) },
    ];
  });
  const added = Object.keys(after).filter((key) => !keys.includes(key));
  return [
    ...kept,
    ...added.map((key) => ({ text: `${JSON.stringify(key)}: ${fresh(after[key], source, nodes.at(-1)!)}` })),
  ];
}

function rewritten(source: string, node: Node, before: unknown, after: unknown): string {
  if (same(before, after)) return textOf(source, node);
  const nodes = node.children ?? [];
  let members: Member[] = [];
  if (nodes.length > 0 && Array.isArray(before) && Array.isArray(after))
    members = listMembers(source, nodes, before, after);
  if (nodes.length > 0 && isObject(before) && isObject(after)) members = objectMembers(source, nodes, before, after);
  if (members.length === 0) return fresh(after, source, node);

  const end = ({ offset, length }: Node): number => offset + length;
  const gaps = nodes.map((child, index) =>
    source.slice(index > 0 ? end(nodes[index - 1]!) : node.offset, child.offset),
  );
  const usual = `,${/(\r?\n)?[ \t]*$/.exec(gaps.at(-1)!)![0] || ' '}`;
  const gapBefore = ({ node: old }: Member): string => (old && old !== nodes[0] ? gaps[nodes.indexOf(old)]! : usual);
  const body = members.map((member, index) => (index === 0 ? gaps[0]! : gapBefore(member)) + member.text);
  return body.join('') + source.slice(end(nodes.at(-1)!), end(node));
}

/** A draft as a file. One that came from a file keeps its layout, spelling and comments wherever it was not edited. */
export function draftFile(ruleset: Ruleset, draft: Scenario, source?: string): string {
  if (source === undefined) return writeScenario(draft);
  const read = (text: string): Scenario => readDraft(ruleset, parseLeniently(text).value);
  try {
    const root = parseTree(source, [], { allowTrailingComma: true })!;
    const text =
      source.slice(0, root.offset) +
      rewritten(source, root, read(source), draft) +
      source.slice(root.offset + root.length);
    if (parseLeniently(text).problems.length === 0 && same(read(text), draft)) return text;
  } catch {
    // A file too odd to edit in place, such as one that gives a key twice, is written afresh.
  }
  return writeScenario(draft);
}
