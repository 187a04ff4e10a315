export function initial(name: string): string | undefined {
  return [...name.trim().replace(/^the\s+/i, "")][0]?.toUpperCase();
}
