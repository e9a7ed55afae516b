import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["site/page/**/*.js"], languageOptions: { globals: { ...globals.browser, Go: "readonly", lawfallLab: "readonly" } } },
  { files: ["site/worker/*.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly", AGES: "readonly", RELEASED: "readonly" } } },
];
