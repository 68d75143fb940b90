import { useEffect } from 'react';

export function usePageTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Hexfield` : 'Hexfield';
  }, [title]);
}
