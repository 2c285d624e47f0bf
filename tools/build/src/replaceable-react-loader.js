/**
 * Makes one of React's entry files give way to its namesake in `development-react.js`, where the page has that.
 * @this {import('@rspack/core').LoaderContext}
 * @param {string} source
 */
export default function replaceableReactLoader(source) {
  const name = this.resourcePath.split(/[\\/]/).slice(-2).join('/');
  return `'use strict';
const replacement = globalThis.musterDevelopmentReact?.[${JSON.stringify(name)}];
if (replacement) module.exports = replacement;
else {${source}}
`;
}
