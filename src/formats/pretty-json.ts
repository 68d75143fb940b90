const WIDTH = 120;

function membersOf(value: object): [label: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((item) => ['', item]);
  return Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : [[`${JSON.stringify(key)}: `, item]],
  );
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function inline(value: unknown): string {
  if (!isContainer(value)) return JSON.stringify(value ?? null);
  const members = membersOf(value).map(([label, item]) => label + inline(item));
  if (Array.isArray(value)) return `[${members.join(', ')}]`;
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** Runs short items together, as many to a line as fit. */
function filled(items: string[], room: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length + 3 <= room) lines[lines.length - 1] = `${last}, ${item}`;
    else lines.push(item);
  }
  return lines;
}

function laidOut(value: unknown, indent: string, label: string): string {
  const flat = label + inline(value);
  if (!isContainer(value) || membersOf(value).length === 0) return flat;
  const list = Array.isArray(value);
  const rows = list && value.some(isContainer);
  if (!rows && indent !== '' && indent.length + flat.length < WIDTH) return flat;
  const inner = `${indent}  `;
  const members = membersOf(value).map(([name, item]) => laidOut(item, inner, name));
  const lines = list && !rows ? filled(members, WIDTH - inner.length) : members;
  return `${label}${list ? '[' : '{'}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${list ? ']' : '}'}`;
}

/** JSON as a person would lay it out: what fits on a line stays on one. */
export function prettyJson(value: unknown): string {
  return laidOut(value, '', '');
}
