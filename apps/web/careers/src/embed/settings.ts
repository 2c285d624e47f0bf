/** What the renderer writes ahead of the snippet's script. */
export interface EmbedSettings {
  apiUrl: string;
  words: Record<string, Record<'empty' | 'allJobs' | 'remote' | 'hybrid', string>>;
}
