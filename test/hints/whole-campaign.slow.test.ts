import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { computeStars } from '../../src/game/scores/scoring.ts';
import { moves, readStars } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test.each(loadCatalogue([], console.error).levels)(
  'hints alone win $pack $number, in moves that would otherwise earn three stars',
  async ({ pack, number, par }) => {
    const player = world.player();
    let board = await player.start(`${pack} ${number}`, { board: 'emoji' });
    while (!board.text.includes('Solved')) board = await player.followHint(board);
    expect([computeStars(moves(board), par), readStars(board)]).toEqual([3, '★☆☆']);
  },
);
