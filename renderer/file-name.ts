/** Such as `candybar-2004-06-01-093000.png`, in local time. */
export function fileNameAt(now: Date, extension: 'png' | 'gif' | 'zip'): string {
  // Sweden writes dates as ISO 8601 does.
  return `candybar-${now.toLocaleString('sv').replace(' ', '-').replaceAll(':', '')}.${extension}`;
}
