/** Saves a file. The browser takes out of the name whatever its system forbids. */
export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A local date, formatted for a file name. */
export function day(time: number): string {
  return new Date(time).toLocaleDateString("sv");
}
