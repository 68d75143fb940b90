import { useId, useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { clamp, Layout, ORIGIN, placeOf, type Point } from '../../battlefield/geometry';
import { asHex } from '../../formats/names';
import { labelOf, parseLabel, type Grid } from '../../engine';
import { Dialog } from '../common/Dialog';
import { ARROWS } from '../common/keys';
import { t } from './words';
import { useWorkshop } from './store';
import { withValue } from '../../formats/paths';
import { outlineOf } from './outline';
import { alignmentOf, centreIn, pointIn, type Alignment, type Pin } from './picture';
import styles from './AlignDialog.module.css';
import shared from './shared.module.css';

export interface Photo {
  image: string;
  width: number;
  height: number;
}

/** The first hex and the last, where they are now; with a new picture, as if the board filled it. */
function firstPins(grid: Grid, { width, height }: Photo, known: Alignment | undefined): Pin[] {
  const { bounds } = new Layout(grid);
  const scale = Math.min(width / bounds.width, height / bounds.height);
  const origin = {
    x: width / 2 - (bounds.x + bounds.width / 2) * scale,
    y: height / 2 - (bounds.y + bounds.height / 2) * scale,
  };
  const cells = [grid.hexes[0]!, grid.hexes.at(-1)!].map((hex) => ({ column: grid.column(hex), row: grid.row(hex) }));
  const { x, y } = placeOf(grid, { column: 1, row: 0 });
  const alignment = known ?? { origin, step: { x: x * scale, y: y * scale } };
  return cells.map((cell) => ({ ...cell, ...centreIn(grid, alignment, cell) }));
}

/** Lays the grid on a picture by two hex centres. */
export function AlignDialog({ photo, onClose }: { photo: Photo; onClose: () => void }): ReactElement {
  const { store, draft, view } = useWorkshop();
  const { grid } = view.setting.map;
  const { image, width, height } = photo;
  const [pins, setPins] = useState(() => firstPins(grid, photo, draft.map.picture));
  const [labels, setLabels] = useState(() => pins.map((pin) => labelOf(pin, grid.numbered)));
  const outline = useMemo(() => outlineOf(new Layout(grid), grid.hexes), [grid]);
  const scene = useId();
  const named = labels.every((label) => parseLabel(asHex(label)));
  const alignment = named ? alignmentOf(grid, pins[0]!, pins[1]!) : undefined;
  const size = Math.max(width, height) / 40;

  const place = (index: number, { x, y }: Point): void =>
    setPins(pins.with(index, { ...pins[index]!, x: clamp(x, -size, width + size), y: clamp(y, -size, height + size) }));
  const drag = (index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent<SVGGElement>): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    place(
      index,
      new DOMPoint(clientX, clientY).matrixTransform(currentTarget.ownerSVGElement!.getScreenCTM()!.inverse()),
    );
  };
  const nudge = (index: number, event: KeyboardEvent): void => {
    const [by, far] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    if (!by) return;
    event.preventDefault();
    place(index, { x: pins[index]!.x + by.x * far, y: pins[index]!.y + by.y * far });
  };
  const rename = (index: number, typed: string): void => {
    setLabels(labels.with(index, typed));
    setPins(pins.with(index, { ...pins[index]!, ...parseLabel(asHex(typed)) }));
  };
  const keep = (): void => {
    store.edit(
      withValue(draft, ['map', 'picture'], { ...alignment, opacity: draft.map.picture?.opacity ?? 0.7, image }),
    );
    onClose();
  };

  const { origin = ORIGIN, step = ORIGIN } = alignment ?? {};
  const { x: along, y: across } = pointIn(grid, { origin: ORIGIN, step }, { x: 1, y: 0 });
  return (
    <Dialog title={t('align')} className={shared.wide} onClose={onClose}>
      <p className="faint">{t('align.about')}</p>
      <svg className={styles.photo} viewBox={`${-2 * size} ${-2 * size} ${width + 4 * size} ${height + 4 * size}`}>
        <g id={scene}>
          <image href={image} width={width} height={height} />
          <g transform={`matrix(${along} ${across} ${-across} ${along} ${origin.x} ${origin.y})`} fill="none">
            <path d={outline} stroke="#000a" strokeWidth={3} vectorEffect="non-scaling-stroke" />
            <path d={outline} stroke="#ffe38a" strokeWidth={1} vectorEffect="non-scaling-stroke" />
          </g>
        </g>
        {pins.map((pin, index) => (
          <g
            key={index}
            className={styles.pin}
            role="button"
            tabIndex={0}
            aria-label={t('align.pin', { hex: labelOf(pin, grid.numbered) })}
            transform={`translate(${pin.x} ${pin.y}) scale(${size / 20})`}
            onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, event)}
          >
            <circle r={44} className={styles.grip} data-part="grip" />
            <circle r={18} />
            <path d="M-26 0h20m12 0h20M0-26v20m0 12v20" />
            <text y={pin.y < height / 2 ? 44 : -32}>{labelOf(pin, grid.numbered)}</text>
          </g>
        ))}
      </svg>
      <footer>
        {pins.map(({ x, y }, index) => (
          <label key={index} className={styles.loupe}>
            <svg viewBox={`${x - 2.5 * size} ${y - 2.5 * size} ${5 * size} ${5 * size}`} aria-hidden>
              <use href={`#${scene}`} />
              <circle cx={x} cy={y} r={size / 8} />
            </svg>
            <span className="entry">
              {t(index === 0 ? 'align.first' : 'align.second')}
              <input
                value={labels[index]}
                aria-invalid={!parseLabel(asHex(labels[index]!))}
                onChange={({ target }) => rename(index, target.value)}
              />
            </span>
          </label>
        ))}
        <p role="status" className={shared.fault}>
          {!alignment && t('align.apart')}
        </p>
        <button className="main" disabled={!alignment} onClick={keep}>
          {t('align.keep')}
        </button>
      </footer>
    </Dialog>
  );
}
