export function download(content: Blob | string, title: string, extension: string): void {
  const link = document.createElement('a');
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['hexfield'];
  link.download = `${stem.join('-').slice(0, 60)}.${extension}`;
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
