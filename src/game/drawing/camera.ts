/**
 * Where a window of `span` cells starts along one side of a picture. It stays put until the focus nears its edge,
 * so most steps redraw two cells and not the whole board.
 */
export function follow(start: number | undefined, span: number, length: number, focus: number): number {
  const margin = Math.min(Math.floor((span - 1) / 3), 8);
  const wanted = start ?? focus - Math.floor(span / 2);
  const inView = Math.max(focus + margin + 1 - span, Math.min(wanted, focus - margin));
  return Math.max(0, Math.min(inView, length - span));
}
