import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // The Content-Security-Policy allows neither `eval` nor inlined fonts.
  resolve: { alias: [{ find: /^msgpackr$/, replacement: "msgpackr/index-no-eval" }] },
  build: { outDir: "../dist/client", emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
});
