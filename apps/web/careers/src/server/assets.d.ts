/** The addresses of the browser's files. The build makes this module. */
declare module 'careers-assets' {
  const assets: Record<'scripts' | 'styles' | 'fonts' | 'developmentScripts', string[]>;
  export default assets;
}
