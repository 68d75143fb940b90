import { useState } from 'react';
import { useStudio } from './studio';

/** A dialog about the step on show. Opening it pauses the replay, so that the step stays the same. */
export function usePausingDialog(): { isOpen: boolean; open: () => void; close: () => void } {
  const { studio } = useStudio();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    studio.pause();
    setOpen(true);
  };
  return { isOpen, open, close: () => setOpen(false) };
}
