import { useState, type ReactElement } from 'react';
import type { Spot } from '../../battlefield/contract';
import { NOBODY, settingNow, text, type Board, type Fact, type Look, type Piece, type SideId } from '../../engine';
import { ruleBookFor } from '../rules/link';
import { t } from '../words';
import { terrainOf } from './describe';
import { Badge } from './Dice';
import { marksAt, rulesAbout } from './marks';
import { SpecialRule, SpecialRules } from './SpecialRules';
import { inColourOf, useTable } from './table';
import { Icon, RuleText } from './Words';
import styles from './Details.module.css';

/** Figures side by side, then remarks. A click on one shows its rule. */
export function Facts({ facts, about }: { facts: readonly Fact[]; about?: string }): ReactElement {
  const { say } = useTable();
  const [open, setOpen] = useState<number>();
  const asked = open === undefined ? undefined : facts[open];
  return (
    <div className={styles.facts} data-part="facts">
      {facts.map(({ label, value }, index) => (
        <button
          key={index}
          className={label ? styles.figure : styles.remark}
          aria-expanded={index === open}
          onClick={() => setOpen(index === open ? undefined : index)}
        >
          {label && <small>{say(label)} </small>}
          {say(value)}
        </button>
      ))}
      {asked && <RuleText rule={asked.rule} row={about} />}
    </div>
  );
}

/** Given a side, it is a counter of that side's, in its own shape. Otherwise it takes the colour around it. */
export function Portrait({ look, type, side }: { look: Look; type: string; side?: SideId }): ReactElement {
  const { icon, badge, shape } = look.pieces[type] ?? {};
  const counter = side !== undefined && { 'data-shape': shape, style: inColourOf({ look }, side) };
  return (
    <span className={styles.portrait} {...counter}>
      <Icon path={icon ?? ''} />
      {badge && <Badge badge={badge} />}
    </span>
  );
}

function PieceDetails({ piece, board }: { piece: Piece; board: Board }): ReactElement {
  const table = useTable();
  const { say, setting } = table;
  const about = [
    ...(piece.side === NOBODY ? [] : [{ side: piece.side }]),
    ...(piece.name ? [text(`piece.${piece.type}`)] : []),
    ...piece.markers.map((marker) => text(`marker.${marker}`)),
  ];
  return (
    <article style={inColourOf(table, piece.side)}>
      <header>
        <Portrait look={table.look} type={piece.type} />
        <h2>{say({ piece: piece.id })}</h2>
        <p>
          {about.map((part) => `${say(part)} · `)}
          <a href={ruleBookFor(setting, { piece: piece.type })}>{t('reference.open')}</a>
        </p>
      </header>
      <Facts
        facts={setting.ruleset.pieceFacts(settingNow(setting, board), piece)}
        about={say(text(`piece.${piece.type}`))}
      />
    </article>
  );
}

/** What stands in a hex, and the ground under it. */
export function Details({ board, spot }: { board: Board; spot: Spot | undefined }): ReactElement {
  const { setting, known, look, say } = useTable();
  if (!spot) {
    return (
      <section className={styles.details} data-part="details" aria-label={t('details')}>
        <h2>{t('briefing')}</h2>
        <p className="briefing">{setting.scenario.briefing}</p>
        <SpecialRules board={board} />
        <p className="faint">{t('details.how')}</p>
      </section>
    );
  }
  const { hex } = spot;
  const terrain = terrainOf(setting, board, hex);
  const outside = ({ zone, props }: Piece): boolean => zone === look.outside?.zone && props.exit === hex;
  const here = board.pieces.filter((piece) => piece.hex === hex || outside(piece));
  here.sort((a, b) => Number(b.id === spot.piece) - Number(a.id === spot.piece));
  const rules = rulesAbout(known, board, hex);
  const held = marksAt(known, board, hex).filter(({ kind }) => kind === 'objective');
  const marks = (board.hexes[hex]?.markers ?? []).map((marker) => text(`marker.${marker}`));
  return (
    <section className={styles.details} data-part="details" aria-label={t('details')}>
      {here.map((piece) => (
        <PieceDetails board={board} key={piece.id} piece={piece} />
      ))}
      {rules.length > 0 && (
        <article>
          {held.map(({ holder = NOBODY }, index) => (
            <h3 key={index}>
              {holder === NOBODY ? t('mark.unheld') : t('mark.held', { side: say({ side: holder }) })}
            </h3>
          ))}
          <ul className="stack">
            {rules.map((index) => (
              <SpecialRule key={index} index={index} board={board} />
            ))}
          </ul>
        </article>
      )}
      <article key={`ground ${hex}`}>
        <h3>{[{ hex }, text(`terrain.${terrain}`), ...marks].map(say).join(' · ')}</h3>
        <Facts
          facts={setting.ruleset.terrainFacts(settingNow(setting, board), terrain)}
          about={say(text(`terrain.${terrain}`))}
        />
      </article>
    </section>
  );
}
