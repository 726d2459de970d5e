import { drawBadge, drawGauge } from '../art/badges.ts';
import { drawCard, drawPanel, drawStar } from '../art/card.ts';
import { drawCrate } from '../art/crate.ts';
import { drawCursor } from '../art/cursor.ts';
import { drawFloor, drawHintArrow, drawOutside } from '../art/ground.ts';
import { drawPlayer } from '../art/player.ts';
import { type Canvas2D, UNITS } from '../art/shapes.ts';
import { drawWall } from '../art/wall.ts';
import { drawWriting } from '../art/writing.ts';
import type { Sprite } from '../picture.ts';
import type { Theme } from '../themes.ts';
import type { TileAppearance } from '../tiles.ts';

function drawTile(context: Canvas2D, theme: Theme, tile: TileAppearance, size: number): void {
  context.scale(size / UNITS, size / UNITS);
  if (tile.kind === 'outside') drawOutside(context, theme, tile.variant);
  else if (tile.kind === 'wall') drawWall(context, theme, tile);
  else {
    const { hasCrate, isGoal, mark, player, arrow } = tile;
    drawFloor(context, theme, tile, !hasCrate && !player && !arrow);
    if (hasCrate) drawCrate(context, theme, isGoal, mark);
    if (player) drawPlayer(context, theme, player);
    if (arrow) drawHintArrow(context, theme, arrow, !player);
  }
}

/** Draws a sprite with its top left corner at the origin, and leaves the context's state changed. */
export function paint(context: Canvas2D, theme: Theme, { subject, width, height }: Sprite): void {
  if (subject.kind === 'writing') drawWriting(context, subject, width, height);
  else if (subject.kind === 'star') drawStar(context, theme, subject.isEarned, width);
  else if (subject.kind === 'card') drawCard(context, theme, width, height);
  else if (subject.kind === 'panel') drawPanel(context, theme, width, height);
  else if (subject.kind === 'badge') drawBadge(context, theme, subject.badge, width);
  else if (subject.kind === 'gauge') drawGauge(context, theme, subject.stars, width, height);
  else drawTile(context, theme, subject.kind === 'cursor' ? subject.tile : subject, width);
  if (subject.kind === 'cursor') drawCursor(context, theme);
}
