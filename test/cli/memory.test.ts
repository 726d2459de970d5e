import { totalmem } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planMemory } from '../../src/cli/server/memory.ts';

const MB = 2 ** 20;

test.each([
  [256, 8, 1, 28],
  [512, 8, 1, 156],
  [1024, 1, 2, 206],
  [4096, 8, 4, 320],
])('%i MB and %i cores give %i threads of %i MB', (memoryMb, cores, threads, search) => {
  expect(planMemory({ memoryMb }, cores)).toMatchObject({ threads, searchBytes: search * MB });
});

test('threads that the operator asks for share the memory', () => {
  expect(planMemory({ memoryMb: 600, solverThreads: 4 })).toMatchObject({ threads: 4, searchBytes: 50 * MB });
});

test("with no setting it is the container's limit, or else the machine's memory", () => {
  const limit = vi.spyOn(process, 'constrainedMemory');
  onTestFinished(() => limit.mockRestore());
  const found = [300 * MB, 0, 2 ** 64].map(
    (bytes) => limit.mockReturnValue(bytes) && planMemory({}).megabytes,
  );
  expect(found).toEqual([300, Math.floor(totalmem() / MB), Math.floor(totalmem() / MB)]);
});
