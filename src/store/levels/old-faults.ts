import type { Fault } from '../../engine/types.ts';

/** Older versions stored a fault's location only inside its English message. This parses it into fields. */
export function upgradeFault<Holder extends object>(holder: Holder & { readonly fault?: Fault }): Holder {
  const { fault } = holder;
  const line = fault && fault.line === undefined && /\bline (\d+)/.exec(fault.message)?.[1];
  if (!line) return holder;
  const column = /\bcolumn (\d+)/.exec(fault.message)?.[1];
  const quoted = /^".+"(?= at )/.exec(fault.message)?.[0];
  const location = {
    line: Number(line),
    column: column && Number(column),
    character: quoted && JSON.parse(quoted),
  };
  return { ...holder, fault: { ...fault, ...location } };
}
