import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { createBattlefield } from '../../battlefield/battlefield';
import type { Carrier, Battlefield, BattlefieldOptions, Spot } from '../../battlefield/contract';
import { usePreferences } from './preferences';
import { themes } from './themes';

function rendererAskedFor(): BattlefieldOptions['renderer'] {
  const asked = new URLSearchParams(location.search).get('renderer');
  return asked === 'canvas' || asked === 'webgl' ? asked : undefined;
}

/** A battlefield in the host, made afresh whenever `build` changes. Undefined until it has been drawn. */
export function useBattlefield(
  host: RefObject<HTMLElement | null>,
  build: unknown,
  options: Omit<BattlefieldOptions, 'themes' | 'renderer'>,
): Battlefield | undefined {
  const [made, setMade] = useState<{ battlefield: Battlefield; build: unknown }>();
  const battlefield = made && made.build === build ? made.battlefield : undefined;
  const { grid } = options.map;
  const blocks = usePreferences((preferences) => preferences.blocks);
  const latest = useEffectEvent(() => options);

  useEffect(() => {
    let gone = false;
    const onTap = (spot: Spot | undefined): void => latest().onTap?.(spot);
    const onHover = (spot: Spot | undefined): void => latest().onHover?.(spot);
    const carrier: Carrier | undefined = latest().carrier && {
      grab: (from) => latest().carrier!.grab(from),
      drop: (to, over) => latest().carrier!.drop(to, over),
    };
    createBattlefield(host.current!, {
      ...latest(),
      themes,
      blocks: usePreferences.getState().blocks,
      renderer: rendererAskedFor(),
      onTap,
      onHover,
      carrier,
    }).then(
      (opened) => (gone ? opened.destroy() : setMade({ battlefield: opened, build })),
      (error: unknown) =>
        setMade(() => {
          throw error;
        }),
    );
    return () => void (gone = true);
  }, [host, build]);
  useEffect(() => () => made?.battlefield.destroy(), [made]);
  useEffect(() => battlefield?.setBlocks(blocks), [battlefield, blocks]);
  // Lets a script find where a hex is drawn, in order to click it.
  useEffect(() => void Object.assign(host.current!, { battlefield, grid }), [host, battlefield, grid]);
  return battlefield;
}
