import { requestFile } from "../../net/http";
import { day, download } from "../../ui/download";
import type { Blocked } from "../../wire";

/** Downloads a table's backup, or returns the refusal. */
export async function backUp(id: string, gmToken: string, name: string): Promise<Blocked | undefined> {
  const { answer, blocked } = await requestFile(gmToken, `tables/${id}/backup`);
  if (answer) download(`${name} ${day(Date.now())}.fableloom`, answer);
  return blocked;
}
