import type { Square } from '../engine/types.ts';

/** The colours of one kind of crate. `ink` is its letter, on `face`. */
export interface CrateColours {
  readonly edge: string;
  readonly side: string;
  readonly rim: string;
  readonly face: string;
  readonly ink: string;
}

export interface Colours {
  readonly outside: { readonly base: string; readonly pattern: string };
  readonly floor: Readonly<Record<'even' | 'odd' | 'shadow' | 'lit', string>>;
  readonly wall: Readonly<Record<'edge' | 'top' | 'light' | 'seam' | 'front' | 'mortar', string>>;
  readonly goal: { readonly mark: string; readonly wash: string };
  readonly lastRun: { readonly wash: string; readonly mark: string };
  readonly crates: Readonly<Record<'loose' | 'placed' | 'hint' | 'dead', CrateColours>>;
  readonly player: Readonly<Record<'edge' | 'skin' | 'hair' | 'hat' | 'brim' | 'suit', string>>;
  readonly card: Readonly<Record<'base' | 'ink' | 'star' | 'noStar', string>>;
}

export interface Theme {
  readonly name: string;
  /** How the outside, the walls and the player's head are drawn. */
  readonly style: 'brick' | 'space' | 'plain';
  readonly colours: Colours;
  /** Each is one code point that is an emoji by default, so every client draws it square. */
  readonly emoji: Readonly<Record<Exclude<Square, 'outside'>, string>>;
}

const WAREHOUSE: Theme = {
  name: 'warehouse',
  style: 'brick',
  colours: {
    outside: { base: '#1f2740', pattern: '#2b3554' },
    floor: { even: '#f6edd8', odd: '#efe3c8', shadow: '#3a2a1430', lit: '#4fd5ff' },
    wall: {
      edge: '#141a2e',
      top: '#6d7cab',
      light: '#95a4d0',
      seam: '#5f6d9b',
      front: '#47527d',
      mortar: '#2f3759',
    },
    goal: { mark: '#d92d3a', wash: '#fbcfc4' },
    lastRun: { wash: '#ffdf6b', mark: '#b97f00' },
    crates: {
      loose: { edge: '#4a2506', side: '#a85a12', rim: '#dd831f', face: '#ffb347', ink: '#3d1e04' },
      placed: { edge: '#0a3a1c', side: '#136533', rim: '#5fd685', face: '#1d8f47', ink: '#ffffff' },
      hint: { edge: '#2a0f5e', side: '#4c1d95', rim: '#c4a7ff', face: '#7c3aed', ink: '#ffffff' },
      dead: { edge: '#2b0508', side: '#4d0a10', rim: '#e5484d', face: '#7d1119', ink: '#ffffff' },
    },
    player: {
      edge: '#141a2e',
      skin: '#ffd9b3',
      hair: '#5b3418',
      hat: '#12a5ff',
      brim: '#0968c4',
      suit: '#0968c4',
    },
    card: { base: '#2f3a5c', ink: '#ffffff', star: '#ffd23f', noStar: '#56628a' },
  },
  emoji: {
    floor: '⬛',
    wall: '🟦',
    goal: '⭐',
    box: '📦',
    boxOnGoal: '✅',
    player: '🙂',
    playerOnGoal: '🤩',
  },
};

const NIGHT: Theme = {
  name: 'night',
  style: 'space',
  colours: {
    outside: { base: '#07081a', pattern: '#8088c4' },
    floor: { even: '#2d3361', odd: '#272c56', shadow: '#05061a60', lit: '#aab4f0' },
    wall: {
      edge: '#120c33',
      top: '#6650c4',
      light: '#a590ff',
      seam: '#5742b0',
      front: '#3a2a85',
      mortar: '#ff7ad9',
    },
    goal: { mark: '#5ff0ff', wash: '#1f5a7a' },
    lastRun: { wash: '#4562b8', mark: '#ffe98a' },
    crates: {
      loose: { edge: '#2b1300', side: '#9c4a00', rim: '#ffb866', face: '#f2860f', ink: '#2b1300' },
      placed: { edge: '#032b18', side: '#159957', rim: '#2fd184', face: '#8cffbf', ink: '#032b18' },
      hint: { edge: '#3d0033', side: '#8f1478', rim: '#ffb3f0', face: '#d926b5', ink: '#ffffff' },
      dead: { edge: '#1f0306', side: '#4d0a10', rim: '#ff6b70', face: '#8c121b', ink: '#ffffff' },
    },
    player: {
      edge: '#07081a',
      skin: '#17204f',
      hair: '#b4bddb',
      hat: '#ffffff',
      brim: '#5ff0ff',
      suit: '#dbe1f5',
    },
    card: { base: '#171a3d', ink: '#ffffff', star: '#ffe14d', noStar: '#3f4578' },
  },
  emoji: {
    floor: '⬛',
    wall: '🟪',
    goal: '🌙',
    box: '📦',
    boxOnGoal: '💚',
    player: '👽',
    playerOnGoal: '🌝',
  },
};

const CONTRAST: Theme = {
  name: 'contrast',
  style: 'plain',
  colours: {
    outside: { base: '#474747', pattern: '#666666' },
    floor: { even: '#000000', odd: '#161616', shadow: '#00000000', lit: '#0090b3' },
    wall: {
      edge: '#000000',
      top: '#e8e8e8',
      light: '#ffffff',
      seam: '#e8e8e8',
      front: '#9e9e9e',
      mortar: '#9e9e9e',
    },
    goal: { mark: '#ffee00', wash: '#000000' },
    lastRun: { wash: '#1c3fb8', mark: '#ffffff' },
    crates: {
      loose: { edge: '#000000', side: '#b35900', rim: '#ff8c00', face: '#ff8c00', ink: '#000000' },
      placed: { edge: '#000000', side: '#2bd95b', rim: '#4dff7c', face: '#00591d', ink: '#ffffff' },
      hint: { edge: '#000000', side: '#c957c9', rim: '#ffffff', face: '#ffa6ff', ink: '#000000' },
      dead: { edge: '#000000', side: '#ff5c5c', rim: '#ffffff', face: '#990000', ink: '#ffffff' },
    },
    player: {
      edge: '#000000',
      skin: '#ffffff',
      hair: '#ffffff',
      hat: '#7ae9ff',
      brim: '#7ae9ff',
      suit: '#ffffff',
    },
    card: { base: '#000000', ink: '#ffffff', star: '#ffee00', noStar: '#595959' },
  },
  emoji: {
    floor: '⬛',
    wall: '⬜',
    goal: '🎯',
    box: '🔶',
    boxOnGoal: '✅',
    player: '😀',
    playerOnGoal: '😎',
  },
};

export const THEMES = { warehouse: WAREHOUSE, night: NIGHT, contrast: CONTRAST } as const;

type ThemeName = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

/** Falls back to the first theme if the name is unset or unknown. */
export function getTheme(name: string | undefined): Theme {
  return Object.values(THEMES).find((theme) => theme.name === name) ?? WAREHOUSE;
}
