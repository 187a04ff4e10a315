/** Saves a file. The browser takes out of the name whatever its system forbids. */
export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A day as a file's name has it, by the reader's own clock. */
export function day(time: number): string {
  return new Date(time).toLocaleDateString("sv");
}
