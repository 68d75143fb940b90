/** Calls `visit` for every object anywhere inside a value. */
function walk(value, visit) {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) visit(value);
  for (const inner of Object.values(value)) walk(inner, visit);
}

function faultsOfText({ key, values = {} }, messages) {
  const plural = typeof values.count === 'number' ? (values.count === 1 ? '_one' : '_other') : '';
  const message = messages[key + plural] ?? messages[key];
  if (message === undefined) return [`no message for ${key}${plural}`];
  const wanted = [...message.matchAll(/\{\{\s*(\w+)/g)].map(([, name]) => name);
  const unfilled = wanted.filter((name) => values[name] === undefined || Number.isNaN(values[name]));
  return unfilled.map((name) => `${key} leaves {{${name}}} unfilled`);
}

/** What is wrong with the texts and rule ids anywhere inside a value. */
export function faultsIn(value, { messages, rules }) {
  const faults = new Set();
  walk(value, (found) => {
    if (typeof found.key === 'string') for (const fault of faultsOfText(found, messages)) faults.add(fault);
    if (typeof found.rule === 'string' && !rules[found.rule]) faults.add(`${found.rule} is not in the rule book`);
  });
  return [...faults];
}
