const MAX_DEPTH = 1000;

type Expansion =
  | { readonly text: string }
  | {
      readonly problem: 'too-long' | 'too-deep' | 'idle-count' | 'unopened' | 'unclosed';
      readonly at: number;
    };

/**
 * Expands counts and nested groups: `2(#2-)` is `#--#--`. It never builds a string longer than `limit`. `at`
 * is the index of the error in `code`.
 */
export function expandRuns(code: string, limit: number): Expansion {
  const open: { before: string; times: number; at: number }[] = [];
  let text = '';
  let outside = 0;

  for (const { 1: count = '', 2: symbols = '', index } of code.matchAll(/(\d*)([()]|[^\d()]+|$)/g)) {
    const at = index + count.length;
    let times = count === '' ? 1 : Number(count);
    let [repeated, rest] = [symbols.slice(0, 1), symbols.slice(1)];
    if (count !== '' && (symbols === '' || symbols === ')')) return { problem: 'idle-count', at: index };
    if (symbols === '(') {
      if (open.push({ before: text, times, at }) > MAX_DEPTH) return { problem: 'too-deep', at };
      outside += text.length;
      text = '';
      continue;
    }
    if (symbols === ')') {
      const group = open.pop();
      if (!group) return { problem: 'unopened', at };
      [repeated, times, text] = [text, group.times, group.before];
      outside -= text.length;
    }
    if (times > limit || outside + text.length + repeated.length * times + rest.length > limit)
      return { problem: 'too-long', at };
    text += repeated.repeat(times) + rest;
  }

  const unclosed = open.pop();
  return unclosed ? { problem: 'unclosed', at: unclosed.at } : { text };
}
