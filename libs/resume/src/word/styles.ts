import { childAt, valueAt, type XmlElement } from './xml';

export interface Look {
  size: number;
  bold: boolean;
  bullet: boolean;
  indent: number;
  hidden: boolean;
}

export type LookOf = (paragraph: XmlElement, run?: XmlElement) => Look;

const MAX_INHERITANCE = 10;

const isOn = (toggle: XmlElement | undefined): boolean =>
  toggle !== undefined && !['0', 'false', 'off'].includes(toggle.attributes.val ?? '');

/** Resolves direct formatting, then the run's style, the paragraph's style and the document's defaults. */
export function looksFrom(stylesheet: XmlElement | undefined): LookOf {
  const styles = new Map(stylesheet?.children.map((style) => [style.attributes.styleId, style]));
  const defaults = childAt(stylesheet, 'docDefaults', 'rPrDefault');
  const lineage = (id: string | undefined, depth = 0): XmlElement[] => {
    const style = id === undefined || depth > MAX_INHERITANCE ? undefined : styles.get(id);
    return style ? [style, ...lineage(valueAt(style, 'basedOn'), depth + 1)] : [];
  };

  return (paragraph, run) => {
    const paragraphStyles = lineage(valueAt(paragraph, 'pPr', 'pStyle') ?? 'Normal');
    const sources = [run, ...lineage(valueAt(run, 'rPr', 'rStyle')), paragraph, ...paragraphStyles, defaults];
    const property = (...path: string[]): XmlElement | undefined =>
      sources.map((source) => childAt(source, ...path)).find(Boolean);
    const { left, start } = property('pPr', 'ind')?.attributes ?? {};
    return {
      size: Number(valueAt(property('rPr', 'sz'))) / 2 || 10,
      bold: isOn(property('rPr', 'b')),
      bullet: Number(valueAt(property('pPr', 'numPr', 'numId'))) > 0,
      indent: Number(left ?? start) / 20 || 0,
      hidden: isOn(property('rPr', 'vanish')),
    };
  };
}
