import type { ReactElement } from 'react';
import { FileButton } from '../common/FileButton';
import { notifyOfFailure } from '../common/Notices';
import { t } from './words';
import { useWorkshop } from './store';
import { withPruned, withValue } from '../../formats/paths';
import { shapeOf } from './draft/shapes';
import { wordsOf } from '../../formats/field-names';
import { embedded } from './picture';

/** In pixels: sharp at the closest zoom. */
const SIDE = 256;

/** In a game whose pieces can wear pictures, gives one to a piece or to all of its type. */
export function PiecePicture({ index }: { index: number }): ReactElement | null {
  const { store, ruleset, draft } = useWorkshop();
  if (!shapeOf(ruleset.scenarioSchema).properties?.pictures) return null;
  const { id, type } = draft.pieces[index]!;
  const worn = [id, type].find((name) => name !== undefined && Object.hasOwn(draft.pictures ?? {}, name));
  const give = async (file: File, own: boolean): Promise<void> => {
    const image = await embedded(file, SIDE);
    const now = store.state.draft;
    let name = own ? id : type;
    for (let number = 1; name === undefined; number++)
      if (now.pieces.every((piece) => piece.id !== `${type}-${number}`)) name = `${type}-${number}`;
    store.edit(withValue(own ? withValue(now, ['pieces', index, 'id'], name) : now, ['pictures', name], image));
  };
  return (
    <div className="row">
      <FileButton
        label={t('piecePicture.piece')}
        accept="image/*"
        onFiles={([file]) => void give(file!, true).catch(notifyOfFailure)}
      />
      <FileButton
        label={t('piecePicture.type', { name: wordsOf(ruleset, draft)(`piece.${type}`) })}
        accept="image/*"
        onFiles={([file]) => void give(file!, false).catch(notifyOfFailure)}
      />
      {worn && (
        <button onClick={() => store.edit(withPruned(draft, ['pictures', worn], undefined))}>
          {t('piecePicture.remove')}
        </button>
      )}
    </div>
  );
}
