import { expect, test } from 'vitest';
import chinese from '../../src/commands/languages/zh-CN.ts';
import { readCollection } from '../../src/engine/collection.ts';
import { upgradeFault } from '../../src/store/levels/old-faults.ts';

const readFault = (text) => {
  const file = readCollection(Buffer.from(text));
  return (file.ok ? file.value[0].level : file).fault;
};

test.each([
  ['\n#####\n#@$x#\n#####', ' "x"（第 3 行第 4 个字符）'],
  ['#####\n#@$\\#\n#####', ' "\\\\"（第 2 行第 4 个字符）'],
  ['######\n#@$.@#\n######', '（第 2 行第 5 个字符）'],
  ['\n\n#####\n# $.#\n#####', '（第 3 行）'],
  ['5#\n#@$.#\n2(5#', '（第 3 行第 2 个字符）'],
  ['[[1,1,1,1,1,1],\n[1,5,3,4,5,1],\n[1,1,1,1,1,1]]', '（第 2 行第 5 个字符）'],
  ['<SokobanLevels>\n<!ENTITY a "b">', '（第 2 行）'],
])('a fault stored with only its message reads like a fresh one: %j', (text, location) => {
  const fresh = readFault(text);
  const { fault } = upgradeFault({ fault: { code: fresh.code, message: fresh.message } });
  expect(fault).toEqual(fresh);
  expect(chinese.fault(fault)).toBe(chinese.fault({ code: fresh.code }) + location);
});

test('a record with no location to parse is left as it is', () => {
  const records = [{ number: 1 }, { fault: readFault('no board') }];
  expect(records.map(upgradeFault)).toEqual(records);
});
