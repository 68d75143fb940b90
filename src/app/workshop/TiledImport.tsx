import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Layout } from '../../battlefield/geometry';
import { paintScene, pictureBox } from '../../battlefield/picture';
import { buildMap, gridOf, newBoard, type Scenario } from '../../engine';
import { fileNameOf, guessTerrain, paintedMap, type Choices, type TiledMap } from '../../formats/tiled';
import { Select } from '../common/Picker';
import { Check } from '../common/Check';
import { Dialog } from '../common/Dialog';
import { causeOf } from '../common/refused';
import { t } from './words';
import { useWorkshop } from './store';
import { withMap } from './draft/hexes';
import { lossesBetween } from './draft/losses';
import { LossList } from './LossList';
import { FileButton } from '../common/FileButton';
import { themes } from '../table/themes';
import { wordsOf } from '../../formats/field-names';
import { outlineOf } from './outline';
import { readTiledFiles, type TiledFiles } from './tiled-files';
import styles from './TiledImport.module.css';
import shared from './shared.module.css';

/** A menu each for more kinds of tile than this would be of no use, and slow. */
const MOST_TILES = 200;

/** On a map of more hexes than this, their numbers could not be read. */
const MOST_NUMBERED = 500;

/** Lies over the preview, and shows which tile is where. */
function TileMarks({
  tiled: { cells },
  map,
  pointed,
}: {
  tiled: TiledMap;
  map: Scenario['map'];
  pointed?: number;
}): ReactElement {
  const layout = useMemo(() => new Layout(gridOf(map)), [map]);
  const { hexes } = layout.grid;
  const { x, y, width, height } = pictureBox(layout);
  return (
    <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
      <path
        d={outlineOf(
          layout,
          hexes.filter((hex) => cells[hex] === pointed),
        )}
      />
      {hexes.length <= MOST_NUMBERED &&
        hexes.map((hex) => (
          <text key={hex} {...layout.centre(hex)}>
            {cells[hex]}
          </text>
        ))}
    </svg>
  );
}

function LayerChoice({
  layers,
  onChoose,
}: {
  layers: TiledMap['layers'];
  onChoose: (names: string[]) => void;
}): ReactElement {
  const read = layers.flatMap((layer) => (layer.read ? [layer.name] : []));
  return (
    <fieldset className={styles.layers}>
      <legend className="faint">{t('tiled.layers')}</legend>
      {layers.slice(0, MOST_TILES).map(({ name, hidden }) => (
        <Check
          key={name}
          checked={read.includes(name)}
          disabled={read.length === 1 && read[0] === name}
          onChange={(on) => onChoose(on ? [...read, name] : read.filter((it) => it !== name))}
        >
          {hidden ? t('tiled.hidden', { name }) : name}
        </Check>
      ))}
    </fieldset>
  );
}

function Mapping({
  read,
  onLayers,
  onClose,
}: {
  read: TiledFiles;
  onLayers: (names: string[]) => void;
  onClose: () => void;
}): ReactElement {
  const { store, ruleset, draft, view } = useWorkshop();
  const { tiled } = read;
  const { openGround } = ruleset;
  const [chosen, choose] = useState<ReadonlyMap<number, string>>(new Map());
  const [pointed, point] = useState<number>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const terrains = useMemo(() => ruleset.vocabulary(view.setting.rules).terrain, [ruleset, view]);
  const guesses = useMemo(
    () => new Map(tiled.tiles.map((tile) => [tile.id, guessTerrain(tile, terrains, openGround)])),
    [tiled, terrains, openGround],
  );
  const map = useMemo(
    () => paintedMap(tiled, new Map([...guesses, ...chosen]), openGround, draft.map.numbered),
    [tiled, guesses, chosen, openGround, draft.map.numbered],
  );
  const result = useMemo(() => withMap(ruleset, draft, map), [ruleset, draft, map]);
  useEffect(() => {
    const look = { ...view.look, dividers: [], scenery: [], objectives: [] };
    const scene = { map: buildMap(map, openGround), look, board: newBoard({ pieces: [] }) };
    paintScene(canvas.current!, scene, themes).catch(reportError);
  }, [map, view, openGround]);

  const losses = useMemo(() => lossesBetween(ruleset, draft, result), [ruleset, draft, result]);
  const unlisted = tiled.tiles.length - MOST_TILES;
  const notes = [...(tiled.turned ? [t(tiled.flat ? 'tiled.turnedFlat' : 'tiled.turned')] : []), ...tiled.warnings];
  return (
    <>
      <div className={styles.mapping}>
        <div className={styles.preview}>
          <canvas ref={canvas} width={900} height={600} role="img" aria-label={t('tiled.preview')} />
          <TileMarks tiled={tiled} map={map} pointed={pointed} />
          <p>
            <b>{read.name}</b>{' '}
            {t('tiled.size', { columns: map.columns, rows: map.rows, hexes: tiled.cells.filter(Boolean).length })}{' '}
            {notes.join(' ')}
          </p>
        </div>
        <div>
          {tiled.layers.length > 1 && <LayerChoice layers={tiled.layers} onChoose={onLayers} />}
          <div className={styles.tiles}>
            {tiled.tiles
              .toSorted((a, b) => b.hexes - a.hexes)
              .slice(0, MOST_TILES)
              .map(({ id, names, hexes }) => (
                <label key={id} onPointerEnter={() => point(id)} onFocus={() => point(id)}>
                  <span>
                    {names[0] ?? t('tiled.tile', { id })}
                    <small>
                      {[
                        names[0] && t('tiled.tile', { id }),
                        t('tiled.hexes', { count: hexes }),
                        !chosen.has(id) && guesses.get(id) && t('tiled.guessed'),
                      ]
                        .filter(Boolean)
                        .join(' · ')}
                    </small>
                  </span>
                  <Select
                    label={t('tiled.tile', { id })}
                    value={chosen.get(id) ?? guesses.get(id) ?? openGround}
                    options={terrains.map((name) => [name, wordsOf(ruleset, draft)(`terrain.${name}`)])}
                    onChange={(name) => choose(new Map(chosen).set(id, name))}
                  />
                </label>
              ))}
            {unlisted > 0 && <p className="faint">{t('tiled.unlisted', { count: unlisted })}</p>}
          </div>
          {tiled.dropped.length > 0 && (
            <details open={tiled.dropped.length < 4}>
              <summary>{t('tiled.dropped', { count: tiled.dropped.length })}</summary>
              <ul>
                {tiled.dropped.map((line, index) => (
                  <li key={index}>{line}</li>
                ))}
              </ul>
            </details>
          )}
        </div>
      </div>
      {losses.length > 0 && (
        <div>
          <p>{t('tiled.loses')}</p>
          <LossList losses={losses} />
        </div>
      )}
      <footer>
        <p className="faint">{t('tiled.replaces')}</p>
        <button
          className="main"
          onClick={() => {
            store.edit(result);
            onClose();
          }}
        >
          {t('tiled.use')}
        </button>
      </footer>
    </>
  );
}

/** Brings a Tiled map in. The draft is not touched until the designer has seen the result. */
export function TiledImport(): ReactElement {
  const [read, setRead] = useState<TiledFiles>();
  const [refused, setRefused] = useState<string>();
  const { ruleset, view } = useWorkshop();
  const open = (files: File[], layers?: string[]): void => {
    const { terrain } = ruleset.vocabulary(view.setting.rules);
    const isTerrain: Choices['isTerrain'] = (tile) => guessTerrain(tile, terrain, ruleset.openGround) !== undefined;
    setRefused(undefined);
    readTiledFiles(files, { layers, isTerrain, flat: view.setting.map.grid.flat }).then(setRead, (error: unknown) =>
      setRefused(causeOf(error)),
    );
  };
  const close = (): void => setRead(undefined);
  const absent = read?.tiled.absentTilesets ?? [];
  return (
    <section>
      <h2>{t('tiled')}</h2>
      <FileButton label={t('tiled.choose')} multiple onFiles={open} />
      <p className="faint">{t('tiled.about')}</p>
      {refused && !read && <pre role="alert">{refused}</pre>}
      {read && (
        <Dialog title={t('tiled.choose')} className={shared.wide} onClose={close}>
          {absent.length > 0 && (
            <div className="row">
              <p className="faint">{t('tiled.absent', { names: absent.map(fileNameOf).join(', ') })}</p>
              <FileButton label={t('tiled.addTilesets')} multiple onFiles={(more) => open([...read.files, ...more])} />
            </div>
          )}
          {refused && <pre role="alert">{refused}</pre>}
          <Mapping read={read} onLayers={(names) => open(read.files, names)} onClose={close} />
        </Dialog>
      )}
    </section>
  );
}
