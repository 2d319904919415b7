import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const GAMES = ["world", "hero", "mtg"];

/** A game is a pure simulation: no other game, no server, no clock and no unseeded chance. */
function purityOf(game) {
  const outside = [...GAMES.filter((other) => other !== game), "server", "cli", "rooms", "schema"];
  return {
    files: [`src/${game}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: `^(\\.\\./)+(src/)?(${outside.join("|")})/`, message: "A game imports only itself and shared/." },
            { regex: "^(@colyseus/|typeorm|pg$|ws$|express$)", message: "A game knows no network and no database." },
          ],
        },
      ],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: "Take the time as an argument." },
        { object: "Math", property: "random", message: "Draw from the seeded generator in the state." },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ["dist", "data"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: ["test/**"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  { files: ["client/**"], extends: [reactHooks.configs.flat.recommended] },
  ...[...GAMES, "shared"].map(purityOf),
);
