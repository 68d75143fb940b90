import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { NOWHERE, same, type PieceId } from '../../../engine';
import { useDrag } from '../../../app/panels';
import type { Fighting } from './fighting';
import { futilityOf } from './futility';
import { isOffered, isPicked, useStarfall } from './table';
import { Token } from './Token';
import shared from './shared.module.css';
import styles from './Unit.module.css';

/** A unit in the battle. It is a button while it can be picked, and can be dragged onto its second pick. */
export function Unit({ id, board, battle, deciding, inspect }: Fighting & { id: PieceId }): ReactElement {
  const { setting, say, t } = useStarfall();
  const target = { piece: id };
  const { type, side, hex } = board.pieces[id]!;
  const fate = battle.fates[id];
  const futility = futilityOf({ ...setting, board }, battle, deciding, id);
  const onward = deciding?.decision.choices.filter(({ picks }) => picks.length === 2 && same(picks[0], target)) ?? [];
  const drop = (under: Element[]): void => {
    const places = under.flatMap((it) => (it instanceof HTMLElement ? (it.dataset.units?.split(' ') ?? []) : []));
    const choice = onward.find(({ picks }) => places.some((piece) => same(picks[1], { piece: Number(piece) })));
    if (choice) deciding?.choose(choice);
  };
  const { offset, handlers } = useDrag({
    click: () => deciding?.pick(target),
    lift: () => isPicked(deciding, target) || deciding?.pick(target),
    drop: onward.length > 0 ? drop : undefined,
  });

  const point = hex === NOWHERE ? undefined : (): void => inspect?.({ hex, piece: id });
  const classes = clsx(
    styles.unit,
    shared.pickable,
    fate && styles[fate],
    onward.length > 0 && styles.draggable,
    offset && styles.dragged,
  );
  const inside = (
    <>
      <Token type={type} side={side} />
      <b>{say(target)}</b>
      {fate ? (
        <em key={fate} className={shared.stamp}>
          {t(`fate.${fate}`)}
        </em>
      ) : futility ? (
        <small className={styles.vain}>{t(`unit.${futility}`)}</small>
      ) : (
        <small>{t(`unit.hits.${setting.rules.units[type]?.hits ?? 'neither'}`)}</small>
      )}
    </>
  );
  return isOffered(deciding, target) ? (
    <button
      type="button"
      className={classes}
      data-units={id}
      aria-pressed={isPicked(deciding, target)}
      style={offset && { translate: `${offset.x}px ${offset.y}px` }}
      onPointerEnter={point}
      {...handlers}
    >
      {inside}
    </button>
  ) : (
    <span className={classes} onPointerEnter={point}>
      {inside}
    </span>
  );
}
