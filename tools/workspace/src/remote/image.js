const DOCKERFILE = 'docker/Dockerfile';
const MODEL = 'calendar';

/**
 * Repeats, for a new remote, the calendar's stage and each line that copies the calendar into another stage.
 * @param {import('@nx/devkit').Tree} tree
 * @param {string} name
 */
export function addImage(tree, name) {
  const source = tree.read(DOCKERFILE, 'utf8') ?? '';
  const stage = new RegExp(`^FROM .* AS web-${MODEL}\\r?\\n(?:.+\\r?\\n)*\\r?\\n`, 'm');
  if (!stage.test(source))
    throw new Error(`${DOCKERFILE} has no stage web-${MODEL} for the generator to repeat.`);
  const stageOrLine = new RegExp(`${stage.source}|^COPY .*web[-/]${MODEL}\\b.*\\r?\\n`, 'gm');
  tree.write(
    DOCKERFILE,
    source.replace(stageOrLine, (text) => text + text.replaceAll(MODEL, name)),
  );
}
