/** LaTeX as notes embed it. A dollar sign may be a price or a variable there, so each form ends early. */
export const FORMULAS: readonly RegExp[] = [
  // Only a formula of whole lines may reach across paragraphs.
  /^\$\$[^$]*\$\$ *$/,
  /\\begin\{(?:align|eqnarray|equation|gather|multline)\*?\}[\s\S]{0,3000}?\\end\{(?:align|eqnarray|equation|gather|multline)\*?\}/,
  // Not two prices in one line, or signs that a bracket or a stop follows.
  /\$\$(?![)\],.;])(?:[^$\n\u2029]|\n(?!\n)){0,3000}\$\$/,
  /\$[^\s$)\],.;](?:[^$\n\u2028\u2029]*[^\s$])?\$(?!\d)/,
  /\\[a-zA-Z]+/,
];
