// CommonJS, so that NODE_PATH can lead it to the packages under build/web.
const javascript = require("@eslint/js");
const typescript = require("typescript-eslint");

module.exports = [
  javascript.configs.recommended,
  ...typescript.configs.strictTypeChecked,
  ...typescript.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
];
