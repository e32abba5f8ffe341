import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  // foundry/published needs types that only its own check fetches.
  { ignores: ["client/src/gen", "foundry/published", "**/*.js"] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Lit calls a template's listeners with the element as `this`.
      "@typescript-eslint/unbound-method": "off",
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["lit/directives/unsafe-*"], message: "Users' text stays text." }] },
      ],
    },
  },
);
