import { parse } from 'node:path';
import { describeTrigger, type Setting } from '../engine';
import { speaker, wordingOf } from '../engine/text/wording';
import { LAPSES, verdictOf, type Verdict } from '../lab/appraisal';
import { gamesIn } from '../lab/findings';
import { points, type Estimate } from '../lab/intervals';
import type { Report } from '../lab/study-report';
import { settingNamed } from './input';
import { closing, heading, ifOneSided, outcomes } from './simulate';
import { answer, type Flags } from './study';
import { counted } from './terminal';

/** More would bury the rest. The JSON has them all. */
const MOST_HEXES = 40;

function share({ value, low, high }: Estimate): string {
  return `${points(value)}% (95% interval ${points(low)} to ${points(high)}%)`;
}

function lines(setting: Setting, { decided, leadChanges, luck, idlePieces, unusedHexes, rules }: Verdict): string[] {
  const {
    scenario,
    ruleset,
    map: { grid },
  } = setting;
  const { pieces } = ruleset.setup(setting).board;
  const say = speaker(wordingOf(ruleset).messages, { scenario, grid, pieces: () => pieces });
  const idle = idlePieces.map(({ piece }) =>
    [say({ piece }), scenario.pieces[piece]!.hex].filter(Boolean).join(' at '),
  );
  const hexes = unusedHexes.slice(0, MOST_HEXES).map((hex) => grid.label(hex));
  const [changes, low, high] = [leadChanges?.value, leadChanges?.low, leadChanges?.high].map((it) => it?.toFixed(2));
  return [
    decided
      ? `The winner leads for good after ${share(decided)} of the game.`
      : 'Too few games were won to say when it is decided.',
    ...(changes ? [`The lead changes ${changes} times a game (95% interval ${low} to ${high}).`] : []),
    `A player who makes one decision in ${LAPSES} at random scores ${share(luck)}. At 50% it is all luck or all set-up.`,
    `Pieces that hardly ever take part: ${idle.join(', ') || 'none'}.`,
    `Hexes never used: ${unusedHexes.length} of ${grid.hexes.length}. ${hexes.join(' ')}${unusedHexes.length > MOST_HEXES ? ' …' : ''}`,
    ...rules.flatMap((rule, index) => [
      `Special rule ${index + 1}${rule.idle ? ' NEVER MATTERS' : ''}: ${say(describeTrigger(setting, scenario.triggers![index]!).text)}`,
      `  It fired in ${share(rule.fired)} of the games, and changed ${rule.changed} of ${counted(rule.retried, 'game')} played again without it.`,
    ]),
  ];
}

export async function appraise(script: string, name: string, flags: Flags): Promise<void> {
  const setting = await settingNamed(name);
  const verdictIn = ({ findings }: Report): Verdict => verdictOf(findings.appraisal!, setting);
  await answer(
    script,
    {
      settings: [setting],
      names: [parse(name).name],
      appraise: true,
      json(report) {
        const { decided = null, leadChanges = null, unusedHexes, ...rest } = verdictIn(report);
        const labels = unusedHexes.map((hex) => setting.map.grid.label(hex));
        return { games: gamesIn(report.findings), decided, leadChanges, ...rest, unusedHexes: labels };
      },
      describe: (report) => [
        heading(setting.scenario.title, report),
        ...outcomes(report, 0),
        ...ifOneSided(report),
        '',
        ...lines(setting, verdictIn(report)),
        '',
        closing(report),
      ],
    },
    flags,
  );
}
