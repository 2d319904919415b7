/** What must be closed when the run ends. Kept apart so that tests of pure games never load the server. */
export const atEnd = [];

export const mochaHooks = {
  async afterAll() {
    for (const close of atEnd.splice(0).reverse()) await close();
  },
};
