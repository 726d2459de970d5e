// What a process and all that it has started use. It needs Linux.
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../report.ts';

const MS_PER_TICK = 10;

/** A process may end at any moment. */
function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

const statFields = (pid) => (read(`/proc/${pid}/stat`).split(') ')[1] ?? '').split(' ').map(Number);

function listFamily(root) {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), statFields(pid)[1]]);
  const family = [root];
  for (const member of family)
    family.push(...parents.flatMap(([pid, parent]) => (parent === member ? pid : [])));
  return family;
}

const statusMegabytes = (pid, field) =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;

/** Resident memory, in MiB. */
export const readMemory = (root) => sum(listFamily(root).map((pid) => statusMegabytes(pid, 'VmRSS')));

/** The kernel's record of the most that each has had, so no peak falls between two samples. */
export const readPeakMemory = (root) => sum(listFamily(root).map((pid) => statusMegabytes(pid, 'VmHWM')));

/** Children that have ended are included. */
export const readCpuSeconds = (root) =>
  (sum(listFamily(root).flatMap((pid) => statFields(pid).slice(11, 15))) * MS_PER_TICK) / 1000;

/** The time that the event loop's thread has spent on a processor. */
export const readMainThreadMs = (pid) =>
  Number(read(`/proc/${pid}/task/${pid}/schedstat`).split(' ')[0]) / 1e6;
