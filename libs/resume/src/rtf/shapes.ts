import type { Box, Fill } from '../flow/blocks';
import { rgb, WHITE } from '../layout/colour';
import { groupsIn, nameOf, rawTextIn, valueIn, type Group } from './groups';

const TWIP = 1 / 20;
/** Stands in for the page's margins, from which most positions count. */
const MARGIN = 72;
const PICTURE_SHAPE = 75;
/** The value of `posrelh` and `posrelv` for a position that counts from the page's edge. */
const FROM_PAGE = 1;

function fillOf(properties: Map<string, number>): Fill | undefined {
  if (properties.get('shapeType') === PICTURE_SHAPE) return 'mixed';
  if (properties.get('fFilled') === 0) return undefined;
  const colour = properties.get('fillColor');
  if (properties.get('fillType') || properties.has('fillOpacity')) return 'mixed';
  // Writer leaves out the fill of a transparent frame, and Word that of a white one.
  if (colour === undefined) return undefined;
  return colour > WHITE ? 'mixed' : rgb(colour & 255, (colour >> 8) & 255, colour >> 16);
}

/** A shape's fill and place, from its `shpinst` group. */
export function lookOfShape(shape: Group): Omit<Box, 'blocks'> {
  const own = shape.filter((item) => Array.isArray(item)).filter((group) => nameOf(group) === 'sp');
  const part = (property: Group, name: string): string => rawTextIn(groupsIn(property, name)).trim();
  const properties = new Map(own.map((property) => [part(property, 'sn'), Number(part(property, 'sv'))]));
  const [left = 0, top = 0, right = 0, bottom = 0] = ['left', 'top', 'right', 'bottom'].map(
    (side) => (valueIn(shape, `shp${side}`) ?? 0) * TWIP,
  );
  const frame = {
    left: left + (properties.get('posrelh') === FROM_PAGE ? 0 : MARGIN),
    top,
    width: right - left,
    height: bottom - top,
    followsText: properties.get('posrelv') !== FROM_PAGE,
  };
  return { fill: fillOf(properties), frame: frame.width > 0 && frame.height > 0 ? frame : undefined };
}
