/** The addresses of the browser's files. The build makes this module. */
declare module 'careers-assets' {
  const assets: Record<'styles' | 'fonts' | 'developmentScripts', string[]> & {
    scripts: Record<'apply' | 'schedule' | 'application' | 'request' | 'reply', string[]>;
    /** The snippet's script itself, since its address must never change. */
    embedSource: string;
  };
  export default assets;
}
