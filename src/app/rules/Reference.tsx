import { useMemo, type ReactElement } from 'react';
import { newPiece, type Piece } from '../../engine/board';
import type { Setting } from '../../engine/ruleset';
import { text } from '../../engine/text';
import { checkScenario } from '../../formats/scenario-file';
import { NOWHERE } from '../../hex/grid';
import { Card } from '../table/Card';
import { Facts, Portrait } from '../table/Details';
import { inColourOf, useTable } from '../table/table';
import { RuleText } from '../table/Words';
import { t } from '../words';
import { matches } from './search';

/** A piece of each type as a shipped scenario sets it up, since some of its facts depend on what it is given there. */
function specimens({ ruleset }: Setting): Map<string, { setting: Setting; piece: Piece }> {
  const settings = Object.values(ruleset.scenarios).map((file) => checkScenario(ruleset, file).setting);
  const found = settings.flatMap((setting) => ruleset.setup(setting).board.pieces.map((piece) => ({ setting, piece })));
  return new Map(found.toReversed().map((specimen) => [specimen.piece.type, specimen]));
}

/** Every piece, terrain and card of a game whose name matches a search. */
export function Reference({ search, sought }: { search: string; sought: string | null }): ReactElement {
  const table = useTable();
  const { look, say, setting } = table;
  const { ruleset } = setting;
  const models = useMemo(() => specimens(setting), [setting]);
  const named = (kind: string, ids: readonly string[]): [id: string, name: string][] =>
    ids.map((id): [string, string] => [id, say(text(`${kind}.${id}`))]).filter(([, name]) => matches(name, search));
  const pieces = named('piece', Object.keys(look.pieces));
  const terrain = named('terrain', ruleset.vocabulary(setting.rules).terrain);
  const cards = Object.entries(look.cards).filter(([, card]) => matches(say([card.name, card.effect]), search));

  return (
    <div className="reference" style={inColourOf(table, 0)}>
      {pieces.length > 0 && <h2>{t('reference.pieces')}</h2>}
      {pieces.map(([type, name]) => {
        const model = models.get(type);
        const strength = look.pieces[type]!.fullStrength;
        const piece = newPiece({ id: 0, side: 0, hex: NOWHERE, ...model?.piece, type, strength });
        return (
          <article key={type} className={type === sought ? 'panel sought' : 'panel'}>
            <header>
              <Portrait type={type} />
              <h3>{name}</h3>
            </header>
            <Facts facts={ruleset.pieceFacts(model?.setting ?? setting, piece)} />
          </article>
        );
      })}
      {terrain.length > 0 && <h2>{t('reference.terrain')}</h2>}
      {terrain.map(([id, name]) => (
        <article key={id} className="panel">
          <h3>{name}</h3>
          <Facts facts={ruleset.terrainFacts(setting, id)} />
        </article>
      ))}
      {cards.length > 0 && <h2>{t('reference.cards')}</h2>}
      {cards.map(([face, { rule }]) => (
        <article key={face} className="panel with-card">
          <Card face={face} owner={0} />
          <RuleText rule={rule} />
        </article>
      ))}
    </div>
  );
}
