// Runs before the first paint, so that a dark page never flashes white. The ui lib's theme store takes over.
{
  const mode = localStorage.getItem('theme');
  const dark = mode === 'dark' || (mode !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  document.documentElement.classList.toggle('dark', dark);
}
