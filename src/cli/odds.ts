import { NOWHERE, type HexId, type Piece, type Setting } from '../engine';
import { percent } from '../engine/text/percent';
import { stagedOdds } from '../engine/odds/staged-odds';
import { asHex, quote } from '../formats/names';
import { openingSpeaker } from '../library/play';
import { settingNamed } from './input';
import { columns, print, printJson } from './terminal';

interface Flags {
  from: string;
  to: string;
  evade?: true;
  json?: true;
}

function hexNamed({ map: { grid } }: Setting, flag: string, typed: string): HexId {
  const hex = grid.parse(asHex(typed));
  if (hex !== NOWHERE && grid.has(hex)) return hex;
  const [first, last] = [grid.hexes[0]!, grid.hexes.at(-1)!].map((corner) => grid.label(corner));
  throw new Error(`--${flag}: ${quote(typed)} is not a hex of this map, which runs from ${first} to ${last}.`);
}

/** A piece that the scenario gives no id is known by its type and hex, and by its number if it has a twin there. */
function idOf({ scenario, map }: Setting, piece: Piece, pieces: readonly Piece[]): string {
  const twins = pieces.filter(({ type, hex }) => type === piece.type && hex === piece.hex);
  const number = twins.length > 1 ? `#${twins.indexOf(piece) + 1}` : '';
  return scenario.pieces[piece.id]?.id ?? `${piece.type}@${map.grid.label(piece.hex)}${number}`;
}

export async function odds(name: string, flags: Flags): Promise<void> {
  const setting = await settingNamed(name);
  const { pieces } = setting.ruleset.setup(setting).board;
  const say = openingSpeaker(setting);
  const [from, to] = [
    flags.from.split(',').map((typed) => hexNamed(setting, 'from', typed)),
    hexNamed(setting, 'to', flags.to),
  ];
  const found = stagedOdds(setting, from, to, flags.evade);
  if ('refused' in found) throw new Error(say(found.refused));

  const assumes = found.assumes.map(say);
  const atRisk = found.pieces.filter(({ hurt }) => hurt > 0);
  if (flags.json) {
    const byId = atRisk.map(({ piece, strength, displaced }) => [
      idOf(setting, pieces[piece]!, pieces),
      { strength, displaced },
    ]);
    return printJson({ exact: !found.estimated, assumes, pieces: Object.fromEntries(byId) });
  }
  const tables = found.pieces.flatMap(({ piece, strength, displaced }) => {
    const left = Object.entries(strength).sort(([a], [b]) => Number(b) - Number(a));
    const rows = left.map(([value, chance]) => ['', value === '0' ? 'destroyed' : `${value} left`, percent(chance)]);
    const { side, hex } = pieces[piece]!;
    const moved = displaced > 0 ? [['', 'forced back', percent(displaced)]] : [];
    return [`${say({ piece })} at ${say({ hex })} (${say({ side })})`, ...columns([...rows, ...moved])];
  });
  const method = found.estimated ? `Estimated from ${found.estimated.samples} samples` : 'Exact';
  const reasons = (found.preview?.reasons ?? []).map(({ text, rule }) => `${say(text)} [${rule}]`);
  print([
    ...reasons,
    '',
    ...tables,
    assumes.length > 0 ? `${method}, assuming that ${assumes.join('; ')}.` : `${method}.`,
  ]);
}
