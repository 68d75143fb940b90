import { parse } from 'node:path';
import { absencesOf, settingsFor } from '../formats/absences';
import { wordsOf } from '../formats/field-names';
import { loadRecipe } from '../games/quick';
import { gamesIn, type GameRow } from '../lab/findings';
import { points, type Estimate } from '../lab/intervals';
import { worthIn } from '../lab/worth';
import { priceOf } from '../quick/army';
import { settingNamed } from './input';
import { closing, heading, ifOneSided, outcomes } from './simulate';
import { answer, type Flags } from './study';
import { columns } from './terminal';

interface Unit {
  side: string;
  type: string;
  hex: string | null;
  count: number;
  cost: number | null;
  worth: Estimate | null;
}

export async function worth(script: string, name: string, flags: Flags): Promise<void> {
  const setting = await settingNamed(name);
  const { scenario, ruleset } = setting;
  const [absences, recipe] = [absencesOf(setting), await loadRecipe(ruleset.id)];
  const settings = settingsFor(setting, absences);
  if (settings.length === 1) throw new Error(`${name}: This battle has no piece that it can be played without.`);
  const unitsIn = (rows: readonly GameRow[]): Unit[] =>
    absences.map(({ side, piece, count, setting: lacking }) => ({
      side: piece.side,
      type: piece.type,
      hex: piece.hex ?? null,
      count,
      cost: (recipe && priceOf(recipe, piece)) ?? null,
      worth: lacking ? worthIn(rows, settings.indexOf(lacking), side) : null,
    }));
  const cells = ({ side, type, hex, cost, worth: found }: Unit): string[] => [
    `${scenario.sides.find(({ id }) => id === side)!.name}: ${wordsOf(ruleset, scenario)(`piece.${type}`)}${hex ? ` at ${hex}` : ''}`,
    String(cost ?? ''),
    ...(found
      ? [points(found.value, true), `${points(found.low, true)} to ${points(found.high, true)}`]
      : ['', 'cannot be left out']),
  ];
  await answer(
    script,
    {
      settings,
      names: settings.map((_, which) => `${parse(name).name}-${which > 0 ? `variant${which}` : 'whole'}`),
      rows: true,
      json: ({ findings }, rows) => ({ games: gamesIn(findings), units: unitsIn(rows) }),
      describe: (report, rows) => [
        heading(scenario.title, report),
        ...outcomes(report, 0),
        ...ifOneSided(report),
        '',
        ...columns([
          ['Points of win rate owed to one piece', 'Cost', 'Worth', '95% interval'],
          ...unitsIn(rows).map(cells),
        ]),
        '',
        closing(report),
      ],
    },
    flags,
  );
}
