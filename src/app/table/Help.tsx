import { useState, type ReactElement } from 'react';
import { isWaiting, NOBODY, SIDES, text, trackOf, type Board, type Piece } from '../../engine';
import { ruleBookFor } from '../rules/link';
import { Dialog } from '../common/Dialog';
import { useKeys } from '../common/keys';
import { Tool } from '../common/Tool';
import { t } from '../words';
import { describePiece, terrainOf } from './describe';
import { useTable } from './table';
import styles from './Help.module.css';

const SHORTCUTS = [
  'board',
  'move',
  'next',
  'click',
  'choices',
  'cancel',
  'undo',
  'skip',
  'threats',
  'zoom',
  'position',
  'help',
] as const;

function Position({ board }: { board: Board }): ReactElement {
  const table = useTable();
  const { say, look, setting } = table;
  const { grid } = setting.map;
  const line = (piece: Piece): string => {
    const figures = setting.ruleset
      .pieceFacts(setting, piece)
      .flatMap(({ label, value }) => (label ? [`${say(label)} ${say(value)}`] : []));
    return `${piece.zone ? say(text(`zone.${piece.zone}`)) : grid.label(piece.hex)}: ${describePiece(table, piece)}. ${figures.join('; ')}`;
  };
  const ground = new Map<string, string[]>();
  for (const hex of grid.hexes) {
    const terrain = terrainOf(setting, board, hex);
    if (!ground.has(terrain)) ground.set(terrain, []);
    ground.get(terrain)!.push(grid.label(hex));
  }
  ground.delete(setting.ruleset.openGround);
  return (
    <>
      {[...SIDES, NOBODY].map((side) => {
        const pieces = board.pieces.filter(
          (it) => it.side === side && it.strength > 0 && it.carrier === null && !isWaiting(it),
        );
        const tracks = look.tracks.map(({ id }) =>
          t('track', { name: say(text(`track.${id}`)), value: trackOf(board, id, side) }),
        );
        return (
          pieces.length > 0 && (
            <section key={side}>
              <h3>{side === NOBODY ? t('position.neutral') : [say({ side }), ...tracks].join(' · ')}</h3>
              <ul className={styles.plain}>
                {pieces.map((piece) => (
                  <li key={piece.id}>{line(piece)}</li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      <section>
        <h3>{t('position.map', { columns: grid.columns, rows: grid.rows })}</h3>
        <ul className={styles.plain}>
          {[...ground].map(([terrain, hexes]) => (
            <li key={terrain}>{`${say(text(`terrain.${terrain}`))}: ${hexes.join(', ')}`}</li>
          ))}
        </ul>
      </section>
    </>
  );
}

/** The keyboard's shortcuts, the position as text, and the way to the rules. */
export function Help({ board }: { board: Board }): ReactElement {
  const { setting } = useTable();
  const [page, turnTo] = useState<'help' | 'position'>();
  const close = (): void => turnTo(undefined);
  useKeys(({ key, ctrlKey, metaKey, altKey }) => {
    const wanted = !ctrlKey && !metaKey && !altKey && (key === '?' || key === 'p');
    if (wanted) turnTo(key === '?' ? 'help' : 'position');
    return wanted;
  });
  return (
    <>
      <Tool glyph="help" label={t('help')} onClick={() => turnTo('help')} />
      {page === 'help' && (
        <Dialog title={t('help')} onClose={close}>
          <div className="row">
            <a className="button" href={ruleBookFor(setting)}>
              {t('ruleBook')}
            </a>
            <a className="button" href={ruleBookFor(setting, { piece: '' })}>
              {t('reference')}
            </a>
            <button onClick={() => turnTo('position')}>{t('position')}</button>
          </div>
          <p>{t('help.pointer')}</p>
          <h3>{t('help.keys')}</h3>
          <dl className={styles.shortcuts}>
            {SHORTCUTS.map((name) => (
              <div key={name}>
                <dt>{t(`key.${name}`)}</dt>
                <dd>{t(`key.${name}.does`)}</dd>
              </div>
            ))}
          </dl>
          <p className="faint">{t('help.replayKeys')}</p>
        </Dialog>
      )}
      {page === 'position' && (
        <Dialog title={t('position')} onClose={close}>
          <Position board={board} />
        </Dialog>
      )}
    </>
  );
}
