import { useRef, useState, type ReactElement } from 'react';
import { causeOf } from '../common/refused';
import { t } from './words';
import { AlignDialog, type Photo } from './AlignDialog';
import { useWorkshop } from './store';
import { withValue } from '../../formats/paths';
import { FileButton } from '../common/FileButton';
import { embedded } from './picture';
import shared from './shared.module.css';

async function measured(image: string): Promise<Photo> {
  const element = new Image();
  element.src = image;
  await element.decode();
  return { image, width: element.naturalWidth, height: element.naturalHeight };
}

export function PicturePanel(): ReactElement {
  const { store, draft } = useWorkshop();
  const { picture } = draft.map;
  const [photo, setPhoto] = useState<Photo>();
  const [refused, setRefused] = useState<string>();
  const slide = useRef({});
  const align = (image: Promise<string> | string): void => {
    setRefused(undefined);
    Promise.resolve(image)
      .then(measured)
      .then(setPhoto, (error: unknown) => setRefused(causeOf(error)));
  };
  return (
    <section>
      <h2>{t('picture')}</h2>
      {picture ? (
        <>
          <label className="entry">
            {t('picture.opacity')}
            <input
              type="range"
              max={1}
              step={0.05}
              value={picture.opacity ?? 1}
              onFocus={() => void (slide.current = {})}
              onChange={({ target }) =>
                store.edit(withValue(draft, ['map', 'picture', 'opacity'], target.valueAsNumber), slide.current)
              }
            />
          </label>
          <div className={shared.pair}>
            <button onClick={() => align(picture.image)}>{t('picture.align')}</button>
            <button onClick={() => store.edit(withValue(draft, ['map', 'picture'], undefined))}>
              {t('picture.remove')}
            </button>
          </div>
        </>
      ) : (
        <FileButton label={t('picture.choose')} accept="image/*" onFiles={([file]) => align(embedded(file!))} />
      )}
      <p className="faint">{t(picture ? 'picture.trace' : 'picture.about')}</p>
      {refused && <pre role="alert">{refused}</pre>}
      {photo && <AlignDialog photo={photo} onClose={() => setPhoto(undefined)} />}
    </section>
  );
}
