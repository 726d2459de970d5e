// Lines near a board that are not its title.

const VALUE = `(?:-?\\d|["'\`[{(]|(?:true|false|null|none|nil|new)\\b|[\\w.]+\\()`;

const CODE = [
  /[=[{(] ?[`"]?$/,
  /(?:\S;|[\]})"'\d],)$/,
  /^["'][\w -]{1,40}["']\s*[:=]/,
  // An assignment, such as `int height = 4`.
  new RegExp(`^(?:[\\w<>[\\]:*]{1,30} ){0,4}[A-Za-z_$][\\w.$[\\]]{0,60}\\s*:?=\\s*${VALUE}`, 'i'),
  // A key of YAML or of an object. A title would begin with a capital.
  new RegExp(`^(?:- )?(?!level\\b)[a-z_]\\w{0,40}:\\s*(?:$|[|>][-+]?$|${VALUE})`),
  /^(?:import [\w{*]|from \S+ import |#(?:include|define|pragma|!)|(?:def|function) \w+\(|class \w+.*:$|package \w+$)/,
  /^<[/?!]?[a-z][^<>]*>(?:.*<\/\w+>)?$/i,
  /^\[\[?[a-z_.][a-z_.\d]*\]\]?$/,
  /^(?:case .{1,40}:|default:|return|end|else|done|EOF)$|<<[-~]?['"]?[A-Z]+['"]?$|^\((?:def|set|let)\w* /,
];

const NOTE = [
  /[\w.+-]@[\w-]+\.\w/,
  /\bhttps?:\/\/|\bwww\.\w/i,
  /^Sent from my | wrote:$/,
  // A board's size, or a ruler above it.
  /^\d{1,3} +\d{1,3}$|^0?12345\d*$/,
  /©|^\(c\) ?\S/i,
  /^(?:all rights reserved|licen[sc]ed under)\b/i,
  /^(?:created|made|designed|written|solved|converted|generated|exported|downloaded|(?:last )?(?:modified|updated)) (?:(?:by|on|with|from)\b|(?:in )?(?:\w+ )?\d{4}|\d\d?[-./]\d)/i,
];

/** Whether a line of free text is source code, a credit or an address. */
export function isCodeOrNote(line: string): boolean {
  const sample = line.length > 400 ? `${line.slice(0, 200)} ${line.slice(-200)}` : line;
  return [...CODE, ...NOTE].some((pattern) => pattern.test(sample));
}
