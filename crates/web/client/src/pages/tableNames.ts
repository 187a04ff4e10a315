interface Named {
  id: string;
  name: string;
}

/** A table's name, with its id if another has the same name. `fableloom tables` shows that id too. */
export function distinctName({ id, name }: Named, all: Named[]): string {
  return all.some((other) => other.name === name && other.id !== id) ? `${name} (${id})` : name;
}
