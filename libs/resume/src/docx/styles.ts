import { childAt, findAll, pointsOf, valueAt, type XmlElement } from '../archive/xml';
import { isSymbolFont, type Fill, type Paragraph, type Span } from '../flow/blocks';
import { colourFromHex, WHITE } from '../layout/colour';

type Sources = (XmlElement | undefined)[];

const MAX_INHERITANCE = 10;
const TWIP = 1 / 20;
const HIGHLIGHTS: Record<string, Fill | undefined> = { none: undefined, white: WHITE, black: 0 };

export const isOn = (toggle: XmlElement | undefined): boolean =>
  toggle !== undefined && !['0', 'false', 'off'].includes(toggle.attributes.val ?? '');

function propertyIn(sources: Sources, ...path: string[]): XmlElement | undefined {
  for (const source of sources) {
    const found = childAt(source, ...path);
    if (found) return found;
  }
  return undefined;
}

export function fillOfShading(shading: XmlElement | undefined): Fill | undefined {
  const { val = 'clear', fill, color, themeFill } = shading?.attributes ?? {};
  if (val === 'nil') return undefined;
  if (val === 'clear') return colourFromHex(fill) ?? (themeFill ? 'mixed' : undefined);
  return val === 'solid' ? (colourFromHex(color) ?? 0) : 'mixed';
}

/** Resolves direct formatting, then the run's style, the paragraph's style and the document's defaults. */
export class Styles {
  private readonly byId: Map<string | undefined, XmlElement>;
  private readonly defaults: XmlElement | undefined;
  private readonly normal: string;

  constructor(stylesheet: XmlElement | undefined) {
    const styles = findAll(stylesheet, 'style');
    this.byId = new Map(styles.map((style) => [style.attributes.styleId, style]));
    this.defaults = childAt(stylesheet, 'docDefaults', 'rPrDefault');
    const normal = styles.find(
      ({ attributes }) => attributes.type === 'paragraph' && attributes.default === '1',
    );
    this.normal = normal?.attributes.styleId ?? 'Normal';
  }

  ofParagraph(paragraph: XmlElement): Omit<Paragraph, 'spans' | 'boxes'> {
    const sources = this.sourcesOf(paragraph);
    const { left, start } = propertyIn(sources, 'pPr', 'ind')?.attributes ?? {};
    return {
      bullet: Number(valueAt(propertyIn(sources, 'pPr', 'numPr', 'numId'))) > 0,
      indent: pointsOf(left ?? start, TWIP),
      fill: fillOfShading(propertyIn(sources, 'pPr', 'shd')),
    };
  }

  ofRun(run: XmlElement, paragraph: XmlElement): Omit<Span, 'text'> & { symbolic: boolean } {
    const sources = [
      run,
      ...this.lineage(valueAt(run, 'rPr', 'rStyle')),
      ...this.sourcesOf(paragraph),
      this.defaults,
    ];
    const property = (name: string): XmlElement | undefined => propertyIn(sources, 'rPr', name);
    const highlight = valueAt(property('highlight')) ?? 'none';
    const [effect, outline] = [property('textFill'), childAt(property('textOutline'), 'solidFill')];
    // Here Word's "alpha" is how transparent the letters are, in thousandths of a per cent.
    const unfilled =
      childAt(effect, 'noFill') ?? findAll(effect, 'alpha').find((alpha) => Number(valueAt(alpha)) > 95_000);
    const stretch = (parseFloat(valueAt(property('w')) ?? '') || 100) / 100;
    return {
      size: (pointsOf(valueAt(property('sz')), 1 / 2) || 10) * (stretch < 0.3 ? stretch : 1),
      bold: isOn(property('b')),
      colour:
        (outline ?? childAt(effect, 'gradFill')) ? undefined : colourFromHex(valueAt(property('color'))),
      fill: (highlight in HIGHLIGHTS ? HIGHLIGHTS[highlight] : 'mixed') ?? fillOfShading(property('shd')),
      vanished: isOn(property('vanish')) || (unfilled !== undefined && !outline),
      symbolic: isSymbolFont(property('rFonts')?.attributes.ascii),
    };
  }

  /** A table's style colours its cells and their text by their position, which is not worked out. */
  coloursCells(table: XmlElement): boolean {
    return this.lineage(valueAt(table, 'tblPr', 'tblStyle')).some(
      (style) => findAll(style, 'shd', 'color').length > 0,
    );
  }

  private sourcesOf(paragraph: XmlElement): Sources {
    return [paragraph, ...this.lineage(valueAt(paragraph, 'pPr', 'pStyle') ?? this.normal)];
  }

  private lineage(id: string | undefined, depth = 0): XmlElement[] {
    const style = id === undefined || depth > MAX_INHERITANCE ? undefined : this.byId.get(id);
    return style ? [style, ...this.lineage(valueAt(style, 'basedOn'), depth + 1)] : [];
  }
}
