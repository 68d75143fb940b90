import type { Ruleset, Scenario } from '../../engine';
import { typeName } from '../../engine/text/wording';
import type { Shape } from '../../formats/json-schema';
import { type Path } from '../../formats/places';
import { t } from './words';
import { branchesOf, branchFor, choicesOf, fieldsOf, isNullable, itemsOf } from './draft/shapes';
import { fieldName, pathName, wordsOf } from '../../formats/field-names';

export function ruleName({ triggers, typeNames }: Scenario, index: number): string {
  const id = triggers?.[index]?.id;
  return id === undefined ? t('rule.number', { number: index + 1 }) : typeName(id, typeNames);
}

/** What a path in a draft is about, in the designer's words. */
export function placeName(ruleset: Ruleset, draft: Scenario, path: Path): string {
  const [list, index] = path;
  const piece = list === 'pieces' ? draft.pieces[Number(index)] : undefined;
  if (piece) return piece.name ?? wordsOf(ruleset, draft)(`piece.${piece.type}`);
  if (list === 'triggers' && index !== undefined) return ruleName(draft, Number(index));
  if (list === 'sides') return draft.sides[Number(index)]?.name ?? '';
  return list === 'rules' ? pathName(ruleset, draft, path.slice(1)) : fieldName(ruleset, list ?? '');
}

/** What a cell takes. */
export function hintFor(outer: Shape): string {
  const shape = branchFor(outer);
  const blank = isNullable(outer) ? ` ${t('hint.blank')}` : '';
  const { minimum: least = 0, maximum: most = Infinity } = shape as { minimum?: number; maximum?: number };
  if (shape.type === 'integer' || shape.type === 'number')
    return t(most < 1e9 ? 'hint.range' : 'hint.least', { least, most }) + blank;
  if (shape.type !== 'array') return blank;
  const items = itemsOf(shape);
  if (branchFor(items).type !== 'object')
    return choicesOf(items) ? t('hint.some', { names: choicesOf(items)!.join(', ') }) : t('hint.list');
  const forms = branchesOf(items).map((branch) =>
    fieldsOf(branch).map(([key, field]) => choicesOf(field)?.join('/') ?? key.toUpperCase()),
  );
  return t('hint.forms', { forms: forms.map((form) => form.join(' ')).join('; ') });
}
