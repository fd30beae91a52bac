// Prints the page's scripts as one.

import { buildSync } from "esbuild";

const { outputFiles } = buildSync({
  entryPoints: ["page/main.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  write: false,
});
process.stdout.write(outputFiles[0].text);
