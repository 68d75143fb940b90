// Hexfield's own lint rules. .oxlintrc.json says where each applies.
import { readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** A file's place under src/, without its extension. */
function placeOf({ cwd }, path) {
  const place = relative(join(cwd, 'src'), path).replaceAll(sep, '/');
  return place.replace(/\.tsx?$/, '');
}

/**
 * Each option is a room, and then what it may import beside itself. The last room that holds the file applies, and then
 * its first entry that holds the import. All are regular expressions for a file or folder under src/.
 * `!` forbids, `type ` allows types only, and `GAME` is the importing file's own game.
 */
const imports = {
  meta: { schema: { type: 'array' } },
  create(context) {
    const file = placeOf(context, context.filename);
    const [, game = 'GAME'] = /^games\/([^/]+)\//.exec(file) ?? [];
    const holds = (pattern, place) => new RegExp(`^(${pattern.replaceAll('GAME', game)})(/|$)`).exec(place);
    const [room, ...entries] = context.options.findLast(([pattern]) => holds(pattern, file)) ?? [file];
    const check = ({ source, importKind, exportKind }) => {
      if (!source?.value?.startsWith('.')) return;
      const target = placeOf(context, join(dirname(context.filename), source.value));
      if (target.startsWith('../')) return;
      const place = /^[\w-]+$/.test(target) ? `${target}/index` : target;
      const entry = [...entries, holds(room, file)[1]].find((each) => holds(each.replace(/^(!|type )/, ''), place));
      const typesOnly = entry?.startsWith('type ') && (importKind ?? exportKind) !== 'type';
      if (entry && !entry.startsWith('!') && !typesOnly) return;
      const what = typesOnly ? 'may take only types from' : 'may not import';
      context.report({ node: source, message: `${file} ${what} ${target}. See docs/architecture.md.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const RULE_ID = /^[A-Z]\d+\.\d+$/;

/** Outside src/games/, no code or comment names a game, and no string is a rule id. */
const noGameNames = {
  create(context) {
    if (placeOf(context, context.filename).startsWith('games/')) return {};
    const folders = readdirSync(join(context.cwd, 'src/games'), { withFileTypes: true });
    const names = folders.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    const { sourceCode } = context;
    return {
      Program() {
        for (const { 0: name, index } of sourceCode.text.matchAll(new RegExp(names.join('|'), 'gi'))) {
          context.report({ loc: sourceCode.getLocFromIndex(index), message: `Only src/games/ may name "${name}".` });
        }
      },
      Literal(node) {
        if (RULE_ID.test(node.value)) context.report({ node, message: 'Only a game may hold a rule id.' });
      },
    };
  },
};

const MATCHING = /^(startsWith|endsWith|includes|indexOf|match|matchAll|search|split|slice|test|exec|has)$/;
/** A plugin sees no types, so every `.key` is taken for a text's, unless it belongs to one of these. */
const NOT_TEXTS = /^(event|chunk|tile)$/;

function isId(node) {
  if (['ChainExpression', 'TSNonNullExpression'].includes(node.type)) return isId(node.expression);
  if (node.type === 'LogicalExpression') return isId(node.left) || isId(node.right);
  if (node.type !== 'MemberExpression' || node.computed) return node.name === 'rule';
  return node.property.name === 'rule' || (node.property.name === 'key' && !NOT_TEXTS.test(node.object.name));
}

/** A rule id is for citing and a message key for saying. Neither tells code what is going on. */
const noMeaningFromIds = {
  create(context) {
    const message = 'This reads meaning from a rule id or a message key. Use a phase, a kind, a tag or a typed field.';
    const check = (...nodes) => {
      const node = nodes.find(isId);
      if (node) context.report({ node, message });
    };
    return {
      BinaryExpression({ operator, left, right }) {
        if (/^([!=]==|in)$/.test(operator) && right.name !== 'undefined') check(left, right);
      },
      SwitchStatement: ({ discriminant }) => check(discriminant),
      CallExpression({ callee, arguments: given }) {
        if (MATCHING.test(callee.property?.name)) check(callee.object, ...given);
      },
      // A constant table, looked up by one.
      'MemberExpression[computed=true][object.name=/^[A-Z_]+$/]': ({ property }) => check(property),
    };
  },
};

export default {
  meta: { name: 'hexfield' },
  rules: { imports, 'no-game-names': noGameNames, 'no-meaning-from-ids': noMeaningFromIds },
};
