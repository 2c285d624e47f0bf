import { childAt, findAll, pointsOf, type XmlElement } from '../archive/xml';
import { isSymbolFont, type Fill, type Span } from '../flow/blocks';
import { colourFromHex } from '../layout/colour';

export type TextLook = Omit<Span, 'text'> & { symbolic?: boolean };

const MAX_INHERITANCE = 10;

/** Gives `null` where the properties say that there is no fill, which ends the search through a style's parents. */
function fillIn(properties: XmlElement): Fill | null | undefined {
  const {
    fill,
    'fill-color': colour,
    'background-color': background,
    opacity = '100%',
  } = properties.attributes;
  if (childAt(properties, 'background-image')?.attributes.href) return 'mixed';
  if (fill === 'none') return null;
  if (fill !== undefined)
    return (fill === 'solid' && opacity === '100%' ? colourFromHex(colour) : undefined) ?? 'mixed';
  return background === 'transparent' ? null : colourFromHex(background ?? colour);
}

/** The fill that the first of these styles to mention one gives to a paragraph, cell, frame or page. */
export function fillOfStyles(styles: XmlElement[]): Fill | undefined {
  const fills = styles.flatMap(({ children }) =>
    children.filter(({ name }) => name !== 'text-properties').map(fillIn),
  );
  return fills.find((fill) => fill !== undefined) ?? undefined;
}

function withTextProperties(look: TextLook, style: XmlElement): TextLook {
  const properties = childAt(style, 'text-properties')?.attributes ?? {};
  const { 'font-size': size, 'font-weight': weight, 'font-name': font, color, display, opacity } = properties;
  const background = properties['background-color'];
  return {
    ...look,
    size: pointsOf(size, size?.endsWith('%') ? look.size / 100 : 1) ?? look.size,
    bold: weight === undefined ? look.bold : weight === 'bold' || Number(weight) >= 600,
    colour:
      properties['use-window-font-color'] === 'true' ? undefined : (colourFromHex(color) ?? look.colour),
    fill: background === undefined ? look.fill : colourFromHex(background),
    // Writer gives the automatic colour an opacity of 0, and shows it all the same.
    vanished:
      display === undefined
        ? look.vanished || (color !== undefined && parseFloat(opacity ?? '') < 5)
        : display === 'none',
    symbolic: font === undefined ? look.symbolic : isSymbolFont(font),
  };
}

export class Styles {
  private readonly byName: Map<string, XmlElement>;
  readonly plainText: TextLook;

  /** Later sheets win. */
  constructor(...sheets: (XmlElement | undefined)[]) {
    const styles = sheets.flatMap((sheet) => findAll(sheet, 'style'));
    this.byName = new Map(
      styles.map((style) => [`${style.attributes.family} ${style.attributes.name}`, style]),
    );
    this.plainText = sheets
      .flatMap((sheet) => findAll(sheet, 'default-style'))
      .filter(({ attributes }) => attributes.family === 'paragraph')
      .reduce(withTextProperties, { size: 12, bold: false });
  }

  /** The element's style, then that style's parents. */
  of(element: XmlElement, family: string): XmlElement[] {
    const lineage: XmlElement[] = [];
    let style = this.byName.get(`${family} ${element.attributes['style-name']}`);
    while (style && lineage.length < MAX_INHERITANCE) {
      lineage.push(style);
      style = this.byName.get(`${family} ${style.attributes['parent-style-name']}`);
    }
    return lineage;
  }

  property(element: XmlElement, family: string, name: string): string | undefined {
    return this.of(element, family)
      .map((style) => childAt(style, `${family}-properties`)?.attributes[name])
      .find((value) => value !== undefined);
  }

  fillOf(element: XmlElement, family: string): Fill | undefined {
    return fillOfStyles(this.of(element, family));
  }

  textOf(element: XmlElement, family: 'paragraph' | 'text', around: TextLook): TextLook {
    return this.of(element, family).reduceRight(withTextProperties, around);
  }
}
