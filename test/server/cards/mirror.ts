import { once } from "node:events";
import { createServer } from "node:http";

/** Serves `files`, by path, on loopback around the tests of one `describe`. Gives the function from a path to its URL. */
export function useMirror(files) {
  const mirror = createServer(({ url }, response) => response.writeHead(files[url] ? 200 : 404).end(files[url]));
  before(() => once(mirror.listen(0, "127.0.0.1"), "listening"));
  after(() => mirror.close().closeAllConnections());
  return (path) => `http://127.0.0.1:${mirror.address().port}${path}`;
}

export function forgetImports(server) {
  return server.services.database.query("TRUNCATE mtg_card_imports, mtg_cards, mtg_sets");
}
