import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { create } from 'zustand';

/** How many prints are yet to be painted. */
export const useUnpainted = create(() => 0);

let easel = Promise.resolve();

interface PrintProps {
  /** On paper, in millimetres. */
  width: number;
  height: number;
  label: string;
  /** Ground is kept as a photograph, which makes a PDF a tenth of the size. */
  type: 'image/jpeg' | 'image/png';
  /** To a millimetre. */
  pixels: number;
  paint: (canvas: HTMLCanvasElement) => Promise<void>;
}

/** A picture for paper. It is painted once, in its turn, so give it a key that changes when it should. */
export function Print({ width, height, label, type, pixels, paint }: PrintProps): ReactElement {
  const image = useRef<HTMLImageElement>(null);
  const develop = useEffectEvent(async (element: HTMLImageElement): Promise<void> => {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: Math.round(width * pixels),
      height: Math.round(height * pixels),
    });
    await paint(canvas);
    element.src = canvas.toDataURL(type, 0.9);
  });
  useEffect(() => {
    const element = image.current!;
    useUnpainted.setState((count) => count + 1, true);
    easel = easel
      .then(() => (element.isConnected ? develop(element) : undefined))
      .catch(reportError)
      .then(() => useUnpainted.setState((count) => count - 1, true));
  }, []);
  return <img ref={image} alt={label} style={{ width: `${width}mm`, aspectRatio: width / height }} />;
}
