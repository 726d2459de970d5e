import { drawBadge, drawGauge } from '../art/badges.ts';
import { drawCard, drawPanel, drawStar } from '../art/card.ts';
import { drawCrate } from '../art/crate.ts';
import { drawCursor } from '../art/cursor.ts';
import { drawFloor, drawHintArrow, drawOutside } from '../art/ground.ts';
import { drawPlayer } from '../art/player.ts';
import { type Canvas2D, UNITS } from '../art/shapes.ts';
import { drawStep } from '../art/step.ts';
import { drawText } from '../art/text.ts';
import { drawWall } from '../art/wall.ts';
import type { Sprite } from '../picture.ts';
import type { Theme } from '../themes.ts';
import type { TileAppearance } from '../tiles.ts';

function drawTile(ctx: Canvas2D, theme: Theme, tile: TileAppearance, size: number): void {
  ctx.scale(size / UNITS, size / UNITS);
  if (tile.kind === 'outside') drawOutside(ctx, theme, tile.variant);
  else if (tile.kind === 'wall') drawWall(ctx, theme, tile);
  else {
    const { hasCrate, isGoal, mark, player, arrow } = tile;
    drawFloor(ctx, theme, tile, !hasCrate && !player && !arrow);
    if (hasCrate) drawCrate(ctx, theme, isGoal, mark);
    if (player) drawPlayer(ctx, theme, player);
    if (arrow) drawHintArrow(ctx, theme, arrow, !player);
  }
}

/** Draws a sprite with its top left corner at the origin, and leaves the context's state changed. */
export function paint(ctx: Canvas2D, theme: Theme, { content, width, height }: Sprite): void {
  if (content.kind === 'text') drawText(ctx, content, width, height);
  else if (content.kind === 'star') drawStar(ctx, theme, content.isEarned, width);
  else if (content.kind === 'step') drawStep(ctx, content, width);
  else if (content.kind === 'card') drawCard(ctx, theme, width, height);
  else if (content.kind === 'panel') drawPanel(ctx, theme, width, height);
  else if (content.kind === 'badge') drawBadge(ctx, theme, content.badge, width);
  else if (content.kind === 'gauge') drawGauge(ctx, theme, content.stars, width, height);
  else drawTile(ctx, theme, content.kind === 'cursor' ? content.tile : content, width);
  if (content.kind === 'cursor') drawCursor(ctx, theme);
}
