const DOCKERFILE = 'docker/Dockerfile';
const MODEL = 'calendar';

/**
 * Repeats the calendar's stage for a new remote.
 * @param {import('@nx/devkit').Tree} tree
 * @param {string} name
 */
export function addImage(tree, name) {
  const source = tree.read(DOCKERFILE, 'utf8') ?? '';
  const stage = new RegExp(`^FROM .* AS web-${MODEL}\\r?\\n(?:.+\\r?\\n)*\\r?\\n`, 'm');
  if (!stage.test(source))
    throw new Error(`${DOCKERFILE} has no stage web-${MODEL} for the generator to repeat.`);
  tree.write(
    DOCKERFILE,
    source.replace(stage, (text) => text + text.replaceAll(MODEL, name)),
  );
}
