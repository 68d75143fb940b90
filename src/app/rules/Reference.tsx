import { useMemo, type ReactElement } from 'react';
import { newPiece, NOWHERE, text, type Fact, type Setting } from '../../engine';
import { plainPiece } from '../calculator/match-up';
import { Card } from '../table/Card';
import { Facts, Portrait } from '../table/Details';
import { inColourOf, useTable } from '../table/table';
import { RuleText } from '../table/Words';
import { t } from '../words';
import { matches } from './search';
import styles from './Reference.module.css';

/** What a scenario cannot place, such as a fire, has no figures of its own to set up. */
function factsOf(field: Setting, type: string): Fact[] {
  const { ruleset, rules } = field;
  const { setting, piece } = ruleset.vocabulary(rules).pieces.includes(type)
    ? plainPiece(field, type)
    : { setting: field, piece: newPiece({ id: 0, side: 0, hex: NOWHERE, type, strength: 1 }) };
  return ruleset.pieceFacts(setting, piece);
}

/** Every piece, terrain and card of a game whose name matches a search. */
export function Reference({ search, sought }: { search: string; sought: string | null }): ReactElement {
  const table = useTable();
  const { look, say, setting } = table;
  const { ruleset } = setting;
  const facts = useMemo(
    () => new Map(Object.keys(look.pieces).map((type) => [type, factsOf(setting, type)])),
    [setting, look],
  );
  const named = (kind: string, ids: readonly string[]): [id: string, name: string][] =>
    ids.map((id): [string, string] => [id, say(text(`${kind}.${id}`))]).filter(([, name]) => matches(name, search));
  const pieces = named('piece', Object.keys(look.pieces));
  const terrain = named('terrain', ruleset.vocabulary(setting.rules).terrain);
  const cards = Object.entries(look.cards).filter(([, card]) => matches(say([card.name, card.effect]), search));

  return (
    <div className={styles.reference} style={inColourOf(table, 0)}>
      {pieces.length > 0 && <h2>{t('reference.pieces')}</h2>}
      {pieces.map(([type, name]) => (
        <article key={type} className="panel stack" data-sought={type === sought || undefined}>
          <header>
            <Portrait look={look} type={type} />
            <h3>{name}</h3>
          </header>
          <Facts facts={facts.get(type)!} about={name} />
        </article>
      ))}
      {terrain.length > 0 && <h2>{t('reference.terrain')}</h2>}
      {terrain.map(([id, name]) => (
        <article key={id} className="panel stack">
          <h3>{name}</h3>
          <Facts facts={ruleset.terrainFacts(setting, id)} about={name} />
        </article>
      ))}
      {cards.length > 0 && <h2>{t('reference.cards')}</h2>}
      {cards.map(([face, { rule }]) => (
        <article key={face} className={`panel ${styles.withCard}`}>
          <Card face={face} owner={0} />
          <RuleText rule={rule} />
        </article>
      ))}
    </div>
  );
}
