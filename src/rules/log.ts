/** The rows of a keyed list, oldest first. Two written at one moment share an order, so their keys break the tie. */
export const inOrder = <Row extends { order: number }>(rows: Record<string, Row>): [string, Row][] =>
  Object.entries(rows).sort(([keyA, a], [keyB, b]) => a.order - b.order || (keyA < keyB ? -1 : 1));

/** The `order` for a row added to a keyed list. */
export const nextOrder = (rows: Record<string, { order: number }>): number =>
  Object.values(rows).reduce((last, row) => Math.max(last, row.order), 0) + 1;
