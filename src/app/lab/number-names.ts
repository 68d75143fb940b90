import type { Setting } from '../../engine';
import type { Path } from '../../formats/places';
import { fieldName, pathName } from '../../formats/field-names';
import { placeName } from '../workshop/names';
import { t } from './words';

/** What a number of the scenario or its tables is called, and the heading that it is listed under. */
export function numberName({ ruleset, scenario }: Setting, path: Path): [name: string, group: string] {
  if (path[0] === 'rules') return [pathName(ruleset, scenario, path.slice(1)), pathName(ruleset, scenario, [path[1]!])];
  const named = ['sides', 'pieces', 'triggers'].includes(String(path[0]));
  const steps = path.slice(named ? 2 : 1).map((step) => fieldName(ruleset, step));
  const hex = path[0] === 'pieces' ? scenario.pieces[Number(path[1])]!.hex : undefined;
  return [[placeName(ruleset, scenario, path), hex, ...steps].filter(Boolean).join(' · '), t('lab.scenario')];
}
