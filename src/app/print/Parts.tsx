// The map and the pieces, to be cut out and played with.
import type { ReactElement } from 'react';
import { HEX, Layout } from '../../battlefield/geometry';
import type { Scene } from '../../battlefield/ground/plan';
import type { Themes } from '../../battlefield/ground/studio';
import { COUNTER, paintCounter, paintScene, pictureBox } from '../../battlefield/picture';
import { printedSteps, SIDES, type Piece } from '../../engine';
import type { Sheet } from '../../publish/sheet';
import { OVERLAP, tilesOf, type Paper } from './paper';
import { Print } from './Print';
import { t } from './words';
import styles from './Paper.module.css';

export interface PartProps {
  sheet: Sheet;
  scene: Scene;
  themes: Themes;
  paper: Paper;
  /** In millimetres. */
  hexWidth: number;
}

const MOST_PAGES = 100;

export function Tiles({ sheet, scene, themes, paper, hexWidth }: PartProps): ReactElement {
  const { rows, columns, tiles } = tilesOf(pictureBox(new Layout(scene.map.grid)), paper, hexWidth);
  if (tiles.length > MOST_PAGES)
    return <pre role="alert">{t('print.tooMany', { pages: tiles.length, most: MOST_PAGES })}</pre>;
  const bare = { ...scene, board: { ...scene.board, pieces: [] } };
  return (
    <>
      {tiles.map(({ row, column, box }) => {
        const label = t('print.tile', {
          title: sheet.scenario.title.slice(0, 40),
          row: row + 1,
          rows,
          column: column + 1,
          columns,
          width: hexWidth,
          overlap: OVERLAP,
        });
        return (
          <section key={`${paper} ${hexWidth} ${row} ${column}`} className={styles.tile} data-part="tile">
            <Print
              width={(box.width * hexWidth) / HEX.width}
              height={(box.height * hexWidth) / HEX.width}
              label={t('print.map')}
              type="image/jpeg"
              pixels={7}
              paint={(canvas) => paintScene(canvas, bare, themes, { box, labels: true })}
            />
            <p>{label}</p>
          </section>
        );
      })}
    </>
  );
}

/** A piece with printed steps has a counter for each. */
function facesOf({ look }: Sheet, piece: Piece): Piece[] {
  const steps = printedSteps(look, piece);
  return steps?.map((_, lost) => ({ ...piece, strength: steps.length - lost })) ?? [piece];
}

export function Pieces({ sheet, scene, themes, hexWidth }: PartProps): ReactElement {
  const { scenario, board, pieces } = sheet;
  const side = (COUNTER * hexWidth) / HEX.width;
  const [known, names] = [pieces.map(({ id }) => board.pieces[id]!), new Map(pieces.map(({ id, name }) => [id, name]))];
  // A marker for each piece that can be hurt and has no steps to show it.
  const losses = known.flatMap((it, at) =>
    it.strength > 1 && !printedSteps(sheet.look, it) ? 1 + (at % Math.min(9, it.strength - 1)) : [],
  );
  losses.sort((a, b) => a - b);
  return (
    <section className={styles.page}>
      <h1>{scenario.title}</h1>
      <p>{t(known.length > 0 ? 'print.cut' : 'print.noPieces', { width: hexWidth })}</p>
      {SIDES.map((owner) => (
        <div key={`${owner} ${hexWidth}`}>
          <h2>{scenario.sides[owner]!.name}</h2>
          <div className={styles.pieces}>
            {known
              .filter((piece) => Math.max(0, piece.side) === owner)
              .flatMap((piece) => facesOf(sheet, piece))
              .map((piece) => (
                <figure
                  key={`${piece.id} ${piece.strength}`}
                  style={{ width: `${side}mm`, fontSize: `${side / 11}mm` }}
                  data-part="counter"
                >
                  <Print
                    width={0.8 * side}
                    height={0.8 * side}
                    label=""
                    type="image/png"
                    pixels={12}
                    paint={(canvas) => paintCounter(canvas, scene, piece, themes)}
                  />
                  <figcaption>{names.get(piece.id)}</figcaption>
                </figure>
              ))}
          </div>
        </div>
      ))}
      {losses.length > 0 && <h2>{t('print.losses')}</h2>}
      <div className={styles.pieces}>
        {losses.map((loss, at) => (
          <span key={at} className={styles.loss} style={{ width: `${side / 2}mm`, fontSize: `${side / 4}mm` }}>
            −{loss}
          </span>
        ))}
      </div>
      <footer>{t('sheet.credits')}</footer>
    </section>
  );
}
