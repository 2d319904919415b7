import { client, serverUrl } from "../shell/session.ts";

/** Saves a reply as a file. A plain link would not carry the player's token. */
export async function download(path: string, fileName: string): Promise<void> {
  const reply = await fetch(serverUrl + path, { headers: { Authorization: `Bearer ${client.auth.token}` } });
  if (!reply.ok) throw Object.assign(new Error(reply.statusText), { data: (await reply.json()) as unknown });
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
