// Where other people's games and solves must know that someone took part, an erased player leaves an alias.

export const ALIAS_PREFIX = 'former-';

export const isAlias = (user: string): boolean => user.startsWith(ALIAS_PREFIX);
