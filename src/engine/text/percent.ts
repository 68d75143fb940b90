/** Nothing possible reads as 0%, and nothing uncertain as 100%. */
export function percent(probability: number): string {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return '<1%';
  if (rounded === 100 && probability < 1 - 1e-12) return '>99%';
  return `${rounded}%`;
}
